import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Frontier } from './frontier'
import { Field, Size } from './node'

function keep(capacity, offers) {
  const frontier = new Frontier(capacity)
  const node = new Int32Array(Size.Node)
  for (const [column, worth] of offers) {
    node[0] = column
    node[Field.Worth] = worth
    if (worth > frontier.bar) frontier.add(node)
  }
  frontier.sort()
  return Array.from({ length: frontier.size }, (_, rank) => {
    frontier.read(rank, node)
    return node[Field.Worth]
  })
}

test('it keeps the best positions, in order', () => {
  const holds = (capacity, worths) => {
    const offers = worths.map((worth, column) => [column, worth])
    expect(keep(capacity, offers)).toEqual(worths.toSorted((a, b) => b - a).slice(0, capacity))
  }
  const worths = fc.array(fc.integer({ min: -50, max: 50 }), { maxLength: 200, size: 'max' })
  fc.assert(fc.property(fc.integer({ min: 1, max: 40 }), worths, holds), { seed: 1 })
})

test('a position that is reached twice is kept once, by the better way', () => {
  // prettier-ignore
  expect(keep(3, [[1, 5], [2, 7], [1, 9], [2, 6], [3, 1]])).toEqual([9, 7, 1])
})
