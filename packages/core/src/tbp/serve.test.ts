import { expect, test, vi } from 'vitest'
import { serveBot } from './index'
import { cellsOfMove } from './move'

function serve(options = { nodes: 1000 }) {
  const said = []
  let tell
  const done = serveBot({ send: (message) => said.push(message), listen: (onMessage) => (tell = onMessage) }, options)
  const suggest = () => (tell({ type: 'suggest' }), said.at(-1))
  return { said, tell, suggest, done }
}

function start(picture, queue, more) {
  const rows = picture.split('\n').reverse()
  const board = Array.from({ length: 40 }, (_, y) =>
    [...(rows[y] || '.'.repeat(10))].map((c) => (c === 'G' ? c : null)),
  )
  return { type: 'start', hold: null, queue: [...queue], combo: 0, back_to_back: false, board, ...more }
}

const SLOT = 'GGGG......\nGGG...GGGG\nGGGG.GGGGG'
const DOUBLE = { location: { type: 'T', orientation: 'south', x: 4, y: 1 }, spin: 'full' }

test('it introduces itself at once, accepts the rules, and ends when told to quit', async () => {
  const { said, tell, done } = serve()
  const text = expect.any(String)
  expect(said).toEqual([{ type: 'info', name: text, version: text, author: text, features: [] }])
  tell({ type: 'rules', randomizer: 'yet to be invented' })
  tell({ type: 'quit' })
  await done
  tell({ type: 'suggest' })
  expect(said.slice(1)).toEqual([{ type: 'ready' }])
})

test('it takes a T-spin from the queue or from the hold, whatever else it is sent', () => {
  const { said, tell, suggest } = serve()
  for (const message of [start(SLOT, 'T', { colour: 'red' }), start(SLOT, 'S', { hold: 'T' })]) {
    tell(message)
    for (const odd of [{ type: 'garbage' }, {}, null, 'stop', 7, { type: 'new_piece', piece: 'X' }]) tell(odd)
    expect(suggest().moves[0]).toEqual(DOUBLE)
  }
  expect(said.map(({ type }) => type)).toEqual(['info', 'suggestion', 'suggestion'])
})

test('it follows a move that it did not suggest, infers the hold, and takes in new pieces', () => {
  const { tell, suggest } = serve()
  tell(start(SLOT, 'TO'))
  tell({ type: 'play', move: { location: { type: 'O', orientation: 'north', x: 8, y: 2 }, spin: 'none' } })
  expect(suggest().moves).toEqual([])
  tell({ type: 'new_piece', piece: 'I' })
  const { moves } = suggest()
  expect(moves).toContainEqual(DOUBLE)
  expect(moves.flatMap(cellsOfMove).filter(({ x, y }) => x >= 8 && y <= 3)).toEqual([])
})

test('with no position that it can use, it says that it has no move', () => {
  const { tell, suggest } = serve()
  const lost = start('GGGGGGGGG.\n'.repeat(39) + 'GGGGGGGGG.', 'T')
  for (const message of [{ type: 'stop' }, { type: 'start', board: 1 }, { type: 'play', move: {} }, lost]) {
    tell(start(SLOT, 'T'))
    tell(message)
    expect(suggest()).toEqual({ type: 'suggestion', moves: [] })
  }
})

test('it searches wider while it waits, and leaves no timer behind', () => {
  vi.useFakeTimers()
  const { tell, suggest } = serve({ nodes: 16_000 })
  tell(start('', 'IJLOSZTIJLOSZT'))
  const quick = suggest().move_info.nodes
  vi.runAllTimers()
  expect(suggest().move_info.nodes).toBeGreaterThan(4 * quick)
  tell(start('', 'IJLOSZ'))
  tell({ type: 'stop' })
  expect(vi.getTimerCount()).toBe(0)
  vi.useRealTimers()
})
