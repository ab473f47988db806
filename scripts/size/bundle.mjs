// Writes the bundles that `.size-limit.json` weighs.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { bundleFolder } from '../../packages/embed/build/split.mjs'
import { firstLoadOf, REACT_PAGES } from './first-load.mjs'
import { bundlePage, PAGES } from './pages.mjs'

const folder = new URL('dist/', import.meta.url)
mkdirSync(folder, { recursive: true })
writeFileSync(new URL('engine.js', folder), (await bundlePage(PAGES.engine)).code)
for (const [name, page] of Object.entries(REACT_PAGES))
  writeFileSync(new URL(`${name}.js`, folder), (await firstLoadOf(page)).code)

// All that a page fetches before a tag is drawn, file by file.
const { files, firstLoads } = await bundleFolder()
for (const [tag, names] of Object.entries(firstLoads).filter(([name]) => name.startsWith('blocks-'))) {
  const own = new URL(`${tag}/`, folder)
  rmSync(own, { recursive: true, force: true })
  mkdirSync(own)
  for (const { name, code } of files)
    if (name === 'blocks.js' || names.includes(name)) writeFileSync(new URL(name, own), code)
}
