import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { root, VERSION } from '../../../scripts/workspace.mjs'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** Where the manual says that the site's downloads are. On the site, the real address takes its place. */
const DOWNLOADS = 'https://example.com/blocks/VERSION/'

const importsOf = (code) => [...code.matchAll(/^import (?:[^']*? from )?'(.+)'/gm)].map(([, name]) => name)
const importsOnly = (code, names) => importsOf(code).every((name) => names.test(name))
const componentsOf = (code) =>
  [...code.matchAll(/^export (?:const|function) ([A-Z]\w*)(?: = )?\(\)/gm)].map(([, name]) => name)

/** A server, or a file of the reader's own, is not here to be had. */
const standsAlone = (code) => !/\bserver\b|<iframe|new Worker|\.(png|jpg|svg|webp|mp3|ogg|wav)\b|\bdeclare\b/.test(code)

const htmlPage = (body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>A sample</title>
<link rel="icon" href="data:," />
<link rel="stylesheet" href="../assets/sample.css" />
${body}
</html>
`

/** For each language: whether a sample can be tried, and its page and module. */
const WAYS = {
  html: {
    kind: 'play',
    suits: (code) => /<blocks-[a-z]+[\s>]/.test(code),
    make(code) {
      const loader = /<script[^>]* src=/.test(code) ? '' : '<script type="module" src="blocks/blocks.js"></script>\n'
      return { page: htmlPage(`<base href="../../${VERSION}/" />\n${loader}${code.replaceAll(DOWNLOADS, '')}`) }
    },
  },
  tsx: {
    kind: 'play',
    suits: (code) => componentsOf(code).length > 0 && importsOnly(code, /^(react$|zustand|@blocks\/(core|react))/),
    make: (code, name) => ({
      page: htmlPage(`<link rel="stylesheet" href="styles.css" />\n<script type="module" src="${name}.js"></script>`),
      module: `${code}\nimport { show } from './show.jsx'\nshow(${componentsOf(code).join(', ')})`,
    }),
  },
  js: {
    kind: 'run',
    suits: (code) => code.includes('console.log') && !/\bprocess\./.test(code) && importsOnly(code, /^@blocks\/core/),
    make: (code) => ({ module: `import './print.js'\n${code}\npostMessage(null)` }),
  },
}

/** Gathers the samples that can be tried in place, and then writes them to a folder. */
export function collectSamples() {
  const samples = new Map()

  const modules = {
    name: 'samples',
    setup(bundler) {
      bundler.onResolve({ filter: /^sample:/ }, ({ path }) => ({ path: path.slice(7), namespace: 'sample' }))
      bundler.onLoad({ filter: /./, namespace: 'sample' }, ({ path }) => ({
        contents: samples.get(path).module,
        loader: 'tsx',
        resolveDir: here('sample'),
      }))
    },
  }

  return {
    /** Gives the file that tries this sample, and its kind, if it can be tried. */
    add({ language, code }) {
      const way = WAYS[language]
      if (!way?.suits(code) || !standsAlone(code)) return undefined
      const name = `sample-${samples.size + 1}`
      const sample = way.make(code, name)
      samples.set(name, sample)
      return { kind: way.kind, file: `${name}.${sample.page ? 'html' : 'js'}` }
    },

    async write(folder) {
      mkdirSync(folder, { recursive: true })
      cpSync(join(root, 'packages/react/dist/styles.css'), join(folder, 'styles.css'))
      for (const [name, { page }] of samples) if (page) writeFileSync(join(folder, `${name}.html`), page)
      await build({
        entryPoints: [...samples].flatMap(([name, { module }]) => (module ? { in: `sample:${name}`, out: name } : [])),
        outdir: folder,
        bundle: true,
        splitting: true,
        minify: true,
        format: 'esm',
        jsx: 'automatic',
        loader: { '.css': 'empty' },
        tsconfigRaw: {},
        logLevel: 'error',
        define: { 'process.env.NODE_ENV': '"production"' },
        plugins: [modules],
      })
    },
  }
}
