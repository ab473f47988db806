// Writes the bundles that `.size-limit.json` weighs.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { bundleFolder } from '../../packages/embed/build/split.mjs'
import { bundlePage, PAGES } from './pages.mjs'

const folder = new URL('dist/', import.meta.url)
mkdirSync(folder, { recursive: true })
for (const [name, page] of Object.entries(PAGES))
  writeFileSync(new URL(`${name}.js`, folder), (await bundlePage(page)).code)

// All that a page fetches before a tag is drawn, file by file.
const { files, firstLoads } = await bundleFolder()
for (const [tag, names] of Object.entries(firstLoads).filter(([name]) => name.startsWith('blocks-'))) {
  const own = new URL(`${tag}/`, folder)
  rmSync(own, { recursive: true, force: true })
  mkdirSync(own)
  for (const { name, code } of files)
    if (name === 'blocks.js' || names.includes(name)) writeFileSync(new URL(name, own), code)
}
