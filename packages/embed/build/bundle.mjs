import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build as buildCss } from 'esbuild'
import { rolldown } from 'rolldown'
import { sourceAliases } from '../../../source-aliases.mjs'

const folder = fileURLToPath(new URL('..', import.meta.url))

/** A path in this package. */
export const inPackage = (path) => join(folder, path)

export async function minifiedCss(path, plugins = []) {
  const { outputFiles } = await buildCss({ entryPoints: [path], bundle: true, minify: true, write: false, plugins })
  return outputFiles[0].text.trim()
}

/** Gives `x.css?inline` as minified text, as Vite does. */
const inlineCss = (plugins) => ({
  name: 'inline-css',
  load: {
    filter: { id: /\.css\?inline$/ },
    async handler(id) {
      const css = await minifiedCss(id.replace('?inline', ''), plugins)
      return { code: `export default ${JSON.stringify(css)}`, moduleType: 'js' }
    },
  },
})

/** The other packages come from their source, which has the props that only the elements use, and Preact is React. */
const aliases = {
  name: 'aliases',
  resolveId: {
    filter: { id: /^(@blocks\/|react(-dom)?($|\/))/ },
    handler(id) {
      const alias = sourceAliases.find(({ find }) => (typeof find === 'string' ? find === id : find.test(id)))
      const target = alias ? id.replace(alias.find, alias.replacement) : id.replace(/^react(-dom)?/, 'preact/compat')
      return this.resolve(target, inPackage('src/index.ts'))
    },
  },
}

/** Bundles entries, each given as its source text by its name. Gives the chunks. */
export async function bundle(entries, output, plugins = [], cssPlugins = []) {
  const pathOf = (name) => inPackage(`${name}.entry.js`)
  const texts = new Map(Object.entries(entries).map(([name, text]) => [pathOf(name), text]))
  const fromText = {
    name: 'from-text',
    resolveId: { filter: { id: /\.entry\.js$/ }, handler: (id) => id },
    load: { filter: { id: /\.entry\.js$/ }, handler: (id) => texts.get(id) },
  }
  const bundler = await rolldown({
    input: Object.fromEntries(Object.keys(entries).map((name) => [name, pathOf(name)])),
    cwd: folder,
    platform: 'browser',
    tsconfig: inPackage('../../tsconfig.json'),
    transform: { target: 'es2022', define: { 'process.env.NODE_ENV': '"production"' } },
    preserveEntrySignatures: 'allow-extension',
    checks: { moduleLevelDirective: false, pluginTimings: false },
    plugins: [fromText, aliases, inlineCss(cssPlugins), ...plugins],
  })
  const { output: chunks } = await bundler.generate({ minify: true, comments: false, ...output })
  await bundler.close()
  return chunks
}

/** The source files of which a chunk has any code. */
export const filesOf = ({ modules }) => Object.keys(modules).filter((file) => modules[file].renderedLength)
