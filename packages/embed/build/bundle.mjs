import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const folder = fileURLToPath(new URL('..', import.meta.url))

/** A path in this package. */
export const inPackage = (path) => join(folder, path)

/** Each element: its tag, its source, the name of its module in `dist`, and what its types are called there. */
export const ELEMENTS = [
  { tag: 'blocks-game', source: 'src/game.tsx', module: 'index', name: 'BlocksGame', events: 'BlocksEventMap' },
  {
    tag: 'blocks-match',
    source: 'src/match/element.tsx',
    module: 'match',
    name: 'BlocksMatch',
    events: 'BlocksMatchEventMap',
  },
]

/** The tags of the translations. English is in the elements themselves. */
export const LANGUAGES = readdirSync(inPackage('../react/src/labels')).flatMap(
  (file) => file.match(/^(?!en\.)([\w-]+)\.ts$/)?.[1] ?? [],
)

/** Gives `x.css?inline` as minified text, as Vite does. */
const inlineCss = {
  name: 'inline-css',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false })
      return { contents: outputFiles[0].text, loader: 'text' }
    })
  },
}

/** In ASCII, a script means the same in a page of any encoding. esbuild leaves regular expressions as they are. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** Bundles a module into a classic script, with Preact in React's place. Gives its code, and the files that are in it. */
export async function bundleScript(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    alias: { react: 'preact/compat', 'react-dom': 'preact/compat' },
    define: { 'process.env.NODE_ENV': '"production"' },
    // The workspace's settings lead to the other packages' source, which has the props that only the elements use.
    tsconfig: inPackage('../../tsconfig.json'),
    plugins: [inlineCss],
    metafile: true,
    write: false,
  })
  const [{ inputs }] = Object.values(metafile.outputs)
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput)
  return { code: toAscii(outputFiles[0].text), files: files.map((file) => resolve(folder, file)) }
}

export const bundleElement = ({ source }) => bundleScript(`import './${source}'`)

export const bundleLanguage = (tag) =>
  bundleScript(`
    import * as language from '@blocks/react/labels/${tag}'
    import { addLanguage } from './src/element/languages'
    Object.values(language).forEach(addLanguage)`)
