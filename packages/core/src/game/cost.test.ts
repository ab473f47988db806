import { expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { versusRules } from '../match'
import { encodeReplay, restoreGame } from '../replay'
import { cloneState } from './clone'
import { stateOf } from './game'

// The times and sizes themselves are measured by the bench, under "extremes".

function shuffle(game, moves) {
  for (let move = 0; move < moves; move++) game.act(move % 2 ? 'left' : 'right')
}

test('clones of a recording game hold one copy of the inputs that they share', () => {
  const game = createGame({ rules: presets.zen(), record: true })
  shuffle(game, 30_000)
  const clones = Array.from({ length: 2000 }, game.clone)
  for (const clone of clones) clone.act('hardDrop')
  game.act('hold')

  const branches = new Set()
  for (const each of [game, ...clones]) {
    for (let { branch } = stateOf(each).log; branch; branch = branch.before) branches.add(branch)
  }
  expect([...branches].reduce((sum, { inputs }) => sum + inputs.length, 0)).toBe(30_000 + 2000 + 1)
  for (const each of [game, clones[0], clones[1999]]) {
    expect(restoreGame(encodeReplay(each)).snapshot()).toEqual(each.snapshot())
  }
})

test('a game that was taken back 20,000 times still encodes', () => {
  let game = createGame({ rules: presets.zen(), record: true })
  for (let count = 0; count < 20_000; count++) {
    const before = game.clone()
    game.act('hardDrop')
    game = before
    game.act('rotateCw')
  }
  expect(restoreGame(encodeReplay(game)).snapshot()).toEqual(game.snapshot())
})

test('a listener can make 160,000 calls, whose events come in order', () => {
  const game = createGame({ rules: presets.zen() })
  let inOrder = 0
  game.on((event) => {
    if (event.type === 'rotate') shuffle(game, 160_000)
    else if (event.dx === (inOrder % 2 ? -1 : 1)) inOrder++
  })
  game.act('rotateCw')
  expect(inOrder).toBe(160_000)
})

test('a clone shares pending garbage, and neither sees what the other then receives', () => {
  const game = createGame({ rules: versusRules() })
  game.receive({ rows: 1, hole: 0 })
  const clone = game.clone()
  expect(stateOf(clone).garbage.pending.batches).toBe(stateOf(game).garbage.pending.batches)
  game.receive({ rows: 2, hole: 0 })
  clone.receive({ rows: 3, hole: 0 })
  const rowsOf = (each) => each.snapshot().garbage.pending.map(({ rows }) => rows)
  expect([rowsOf(game), rowsOf(clone)]).toEqual([
    [1, 2],
    [1, 3],
  ])
})

test('a clone has the layout of a new state, which keeps every function that reads one quick', () => {
  const state = stateOf(createGame())
  expect(Object.keys(cloneState(state))).toEqual(Object.keys(state))
})
