import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({ options: { beside: { type: 'string' } }, allowPositionals: true })

/** The command's arguments, without `--beside`. */
export const args = positionals

/** A path in the built checkout that `--beside` names, or undefined without that option. */
export const besidePath = (path) => values.beside && resolve(process.env.INIT_CWD ?? '.', values.beside, path)

/** An entry of the engine from that checkout, or null without one. */
export async function besideBuild(entry) {
  return values.beside ? import(pathToFileURL(besidePath(`packages/core/dist/${entry}.js`)).href) : null
}
