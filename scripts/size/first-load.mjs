import { join, relative } from 'node:path'
import { build } from 'vite'
import { sourceAliases } from '../../source-aliases.mjs'
import { root } from '../workspace.mjs'

/** What two kinds of React page import. */
export const REACT_PAGES = {
  well: `export { GameProvider, Well } from '@blocks/react'`,
  game: `export { BlocksGame } from '@blocks/react'`,
}

// A file that is not there, in a package that has the built packages installed.
const PAGE = join(root, 'apps/e2e/page.js')

/**
 * Bundles a React page as Vite does for production, with all but React inside. Gives the code that loads at once, and
 * the modules in it. From the source, those are the files of this repository.
 */
export async function firstLoadOf(contents, { fromSource = false } = {}) {
  const { output } = await build({
    configFile: false,
    root,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: { alias: fromSource ? sourceAliases : [] },
    plugins: [{ resolveId: (id) => (id === PAGE ? id : null), load: (id) => (id === PAGE ? contents : null) }],
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: PAGE, external: /^react(-dom)?($|\/)/, preserveEntrySignatures: 'allow-extension' },
    },
  })
  const chunks = new Set(output.filter(({ isEntry }) => isEntry))
  for (const { imports } of chunks) for (const other of output) if (imports.includes(other.fileName)) chunks.add(other)
  const modules = [...chunks].flatMap((chunk) => Object.entries(chunk.modules)).filter(([, { code }]) => code?.trim())
  return {
    code: [...chunks].map(({ code }) => code).join(''),
    modules: Object.fromEntries(modules.map(([id, { renderedLength }]) => [relative(root, id), renderedLength])),
  }
}
