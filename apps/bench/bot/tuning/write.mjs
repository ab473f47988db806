import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { source } from './source.mjs'

const { Table } = source
const FILE = fileURLToPath(new URL('../../../../packages/core/src/bot/fight/weights.ts', import.meta.url))

/** Writes the weights into the package, each table under its name. */
export async function writeWeights(weights) {
  const names = Object.keys(Table).filter((name) => typeof Table[name] === 'number')
  const tables = names
    .slice(0, -1)
    .map((name, at) => `// ${name}\n${weights.slice(Table[name], Table[names[at + 1]]).join(', ')},`)
  const text = `// Written by apps/bench/bot/tune-fight.mjs.

/** In thousandths of a row of attack, laid out as in \`Table\`. */
export const WEIGHTS = /* @__PURE__ */ new Int32Array([
${tables.join('\n')}
])`
  writeFileSync(FILE, await format(text, { ...(await resolveConfig(FILE)), filepath: FILE }))
}
