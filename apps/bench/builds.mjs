import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({ options: { beside: { type: 'string' } }, allowPositionals: true })

/** The command's arguments, without `--beside`. */
export const args = positionals

/** An entry of the engine from the built checkout that `--beside` names, or null without that option. */
export async function besideBuild(entry) {
  if (!values.beside) return null
  const checkout = resolve(process.env.INIT_CWD ?? '.', values.beside)
  return import(pathToFileURL(resolve(checkout, `packages/core/dist/${entry}.js`)).href)
}
