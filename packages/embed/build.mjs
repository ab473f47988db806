import { mkdir, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { minify } from 'terser'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** Gives `x.css?inline` as minified text, as Vite does. */
const inlineCss = {
  name: 'inline-css',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        charset: 'utf8',
        write: false,
      })
      return { contents: outputFiles[0].text.trim(), loader: 'text' }
    })
  },
}

const { outputFiles } = await build({
  entryPoints: [here('src/define.ts')],
  bundle: true,
  format: 'iife',
  target: 'es2022',
  minifySyntax: true,
  alias: { react: here('src/react-on-preact.ts'), '@blocks/react': here('../react/src/index.ts') },
  define: { 'process.env.NODE_ENV': '"production"' },
  tsconfigRaw: { compilerOptions: { jsx: 'react', jsxFactory: 'createElement', jsxFragmentFactory: 'Fragment' } },
  inject: [here('src/react-on-preact.ts')],
  plugins: [inlineCss],
  write: false,
})

// ASCII only, so that the script means the same in a page of any encoding.
const { code } = await minify(outputFiles[0].text, {
  ecma: 2022,
  compress: { passes: 3 },
  format: { ascii_only: true },
})

// The script exports nothing and touches no DOM on a server, so the same code serves as each kind of module.
await mkdir(here('dist'), { recursive: true })
await writeFile(here('dist/blocks-game.js'), code)
await writeFile(here('dist/index.js'), `${code}export{}`)
await writeFile(here('dist/index.cjs'), code)
