import { importBundled } from '../../import-bundled.mjs'
import { arena } from './self-play.mjs'
import { source } from './source.mjs'
import { canonical } from './start.mjs'

const { loadOf, outlookOf, Table } = source

// A copy of its own, since odd kinds of weights would slow down the one that plays.
const { Judge } = await importBundled('../../packages/core/src/bot/fight/evaluate')

const read = new Set()
const spy = new Judge(new Proxy({}, { get: (_, index) => (read.add(Number(index)), 0) }), true)
const single = new Int32Array(Table.End)
const counter = new Judge(single, true)

/** The weights that a position's worth is the sum of, as a map from each one's index to how often it counts. */
export function termsOf(node, queue) {
  const position = [node, loadOf(arena, node), outlookOf(queue, 0)]
  const terms = new Map()
  read.clear()
  spy.evaluate(...position)
  for (const index of read) {
    single[index] = 1
    terms.set(canonical(index), (terms.get(canonical(index)) ?? 0) + counter.evaluate(...position))
    single[index] = 0
  }
  return terms
}
