// Packs the built packages into the folder given, or `packs`. With `--name`, it makes one package of that name instead.
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { packAsOne, packEach } from './packing/packs.mjs'
import { root } from './workspace.mjs'

const { values, positionals } = parseArgs({ options: { name: { type: 'string' } }, allowPositionals: true })
const folder = resolve(positionals[0] ?? join(root, 'packs'))

console.log(values.name === undefined ? packEach(folder).join('\n') : packAsOne(folder, values.name))
