import { join } from 'node:path'
import { build } from 'esbuild'
import { root } from '../workspace.mjs'

/** What two kinds of page import. Each is exported or used, so that a bundler must keep it. */
export const PAGES = {
  engine: `
    import { createGame, presets } from '@blocks/core'
    export const game = createGame({ rules: presets.handheld() })`,
  well: `export { GameProvider, Well } from '@blocks/react'`,
}

/** Bundles a page from the built packages as its owner would: minified, for production, with all but React inside. */
export async function bundlePage(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(root, 'apps/e2e') },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    external: ['react', 'react-dom'],
    define: { 'process.env.NODE_ENV': '"production"' },
    // The workspace's own tsconfig would lead to the source.
    tsconfigRaw: {},
    // The engine's entries import each shared chunk, needed or not, and esbuild would remark on each that it drops.
    logOverride: { 'ignored-bare-import': 'silent' },
    write: false,
  })

  return { code: outputFiles[0].text }
}
