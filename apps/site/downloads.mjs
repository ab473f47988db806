import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { packEach } from '../../scripts/packing/packs.mjs'
import { root } from '../../scripts/workspace.mjs'

const BUILT = join(root, 'packages/embed/dist')
const FOR_PAGES = /^(blocks|blocks-.+\.js|THIRD-PARTY-NOTICES\.txt)$/

/** Fills a version's folder with what a script tag or `npm install` can name. */
export function writeDownloads(folder) {
  for (const name of readdirSync(BUILT).filter((name) => FOR_PAGES.test(name))) {
    cpSync(join(BUILT, name), join(folder, name), { recursive: true })
  }
  packEach(folder)
}
