import { mkdir, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { minify } from 'terser'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

async function bundle(options) {
  const { outputFiles } = await build({ bundle: true, write: false, charset: 'utf8', ...options })
  return outputFiles[0].text
}

/** Gives `x.css?inline` as minified text, as Vite does. */
const inlineCss = {
  name: 'inline-css',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await bundle({ entryPoints: [path], minify: true })
      // esbuild leaves the spaces in the values of variables.
      return { contents: css.trim().replace(/([:,]) /g, '$1'), loader: 'text' }
    })
  },
}

const script = await bundle({
  entryPoints: [here('src/define.ts')],
  format: 'iife',
  target: 'es2022',
  minifySyntax: true,
  alias: { react: here('src/renderer/index.ts'), '@blocks/react': here('../react/src/index.ts') },
  define: { 'process.env.NODE_ENV': '"production"' },
  tsconfigRaw: { compilerOptions: { jsx: 'react', jsxFactory: 'createElement', jsxFragmentFactory: 'Fragment' } },
  inject: [here('src/renderer/index.ts')],
  plugins: [inlineCss],
})

// ASCII only, so that the script means the same in a page of any encoding.
const { code } = await minify(script, {
  ecma: 2022,
  compress: { passes: 2, pure_getters: true, unsafe_arrows: true, unsafe_methods: true },
  format: {
    ascii_only: true,
    preamble: '/*! Blocks, MIT. Includes zustand (c) Paul Henschel, MIT. */',
  },
})

// The script exports nothing and touches no DOM on a server, so the same code serves as each kind of module.
await mkdir(here('dist'), { recursive: true })
await writeFile(here('dist/blocks-game.js'), code)
await writeFile(here('dist/index.js'), `${code}export{}`)
await writeFile(here('dist/index.cjs'), code)
