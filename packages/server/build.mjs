// With the argument `quick`, the scripts are compressed less well, in a tenth of the time.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import { bundle, here } from './bundle.mjs'

const brotliOptions = { params: { [constants.BROTLI_PARAM_QUALITY]: process.argv.includes('quick') ? 4 : 11 } }

/** Puts a copy for each kind of compression beside every script and stylesheet. */
function compress(folder) {
  const names = readdirSync(here(folder), { recursive: true }).filter((name) => /\.(js|css)$/.test(name))
  const writing = names.map(async (name) => {
    const file = `${here(folder)}/${name}`
    const content = readFileSync(file)
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(content, brotliOptions))
    writeFileSync(`${file}.gz`, await promisify(gzip)(content, { level: 9 }))
  })
  return Promise.all(writing)
}

rmSync(here('dist'), { recursive: true, force: true })

// The widget's scripts, which the server hands out, and the licences of what they include.
for (const name of readdirSync(here('../embed/dist'))) {
  if (/^blocks(-.+\.js)?$|notices|licen[cs]e/i.test(name))
    cpSync(here(`../embed/dist/${name}`), here(`dist/widget/${name}`), { recursive: true })
}
cpSync(here('../../apps/admin/dist'), here('dist/admin'), { recursive: true })

await Promise.all([bundle(), compress('dist/widget'), compress('dist/admin')])
