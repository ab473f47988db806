// Puts the built demo, manual, Storybook and downloads together in `site`.
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { root, VERSION } from '../../scripts/workspace.mjs'
import { writeDemo } from './demo/write.mjs'
import { writeDownloads } from './downloads.mjs'
import { writeManual } from './manual/write.mjs'

const site = join(root, 'site')
const { BLOCKS_SITE_URL } = process.env

rmSync(site, { recursive: true, force: true })
await writeDemo(site, BLOCKS_SITE_URL && new URL(BLOCKS_SITE_URL.replace(/\/?$/, '/')))
await writeManual(join(site, 'docs'))
cpSync(join(root, 'storybook-static'), join(site, 'storybook'), { recursive: true })
writeDownloads(join(site, VERSION))

console.log(`The site is in ${site}`)
