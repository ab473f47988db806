// Writes the bundles that `.size-limit.json` weighs.
import { mkdirSync, writeFileSync } from 'node:fs'
import { bundlePage, PAGES } from './pages.mjs'

const folder = new URL('dist/', import.meta.url)
mkdirSync(folder, { recursive: true })
for (const [name, page] of Object.entries(PAGES))
  writeFileSync(new URL(`${name}.js`, folder), (await bundlePage(page)).code)
