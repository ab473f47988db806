import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

/** Imports all that those modules export, by way of esbuild, for code that Node cannot load as it stands. */
export function importBundled(...modules) {
  const contents = modules.map((name) => `export * from '${name}'`).join('\n')
  const resolveDir = fileURLToPath(new URL('.', import.meta.url))
  const { outputFiles } = buildSync({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', write: false })
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)
}
