import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { listen } from '../../e2e/support/serve.mjs'

const require = createRequire(import.meta.url)
const folderOf = (name) => dirname(require.resolve(`${name}/package.json`))

/** How esbuild makes a page's script and styles, in memory. */
export const PRODUCTION = {
  outdir: '/',
  bundle: true,
  minify: true,
  write: false,
  jsx: 'automatic',
  define: { 'process.env.NODE_ENV': '"production"' },
  // One React, the peer's, for both; and the built packages, not their source.
  alias: { react: folderOf('react'), 'react-dom': folderOf('react-dom') },
  tsconfigRaw: {},
  logLevel: 'error',
}

/** Serves a production page for each contender, at `/peer`, `/react`, `/widget` and `/floor`, and another build's widget at `/beside`. */
export async function servePages(besideScript) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('contenders/*.js*', import.meta.url))],
    ...PRODUCTION,
  })
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]))
  if (besideScript) files['beside.js'] = readFileSync(besideScript, 'utf8') + ';' + files['widget.js']
  files['widget.js'] = readFileSync(require.resolve('@blocks/embed/blocks-game.js'), 'utf8') + ';' + files['widget.js']

  return listen((request, response) => {
    const name = request.url.slice(1)
    response.setHeader('content-type', `text/${name.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`)
    response.end(
      files[name] ??
        `<!doctype html><style>${files[`${name}.css`] ?? ''}</style><div id="game"></div><script src="${name}.js"></script>`,
    )
  })
}
