import { expect, test, vi } from 'vitest'
import { BlocksError, createGame, presets } from '../index'
import { encodeReplay } from '../replay/index'
import { placements, suggest } from './index'
import { lockAfter } from './testing/positions'

function afterClear(rules, waitMs) {
  const game = createGame({ rules, board: 'GGG....GGG', queue: 'I' })
  game.act('hardDrop')
  game.advance(waitMs)
  return game
}

test('with no piece in play there is no placement and no suggestion', () => {
  const ended = createGame()
  ended.end()
  const blockedOut = createGame({ rules: presets.rush({ height: 4 }), board: '.GGGGGGGGG\n'.repeat(4) })
  const oneLineStages = { ...presets.rush(), stages: { targets: [1], timeLimitsMs: [9000], breakMs: 1000 } }
  const games = [ended, blockedOut, afterClear(presets.marathon(), 0), afterClear(oneLineStages, 200)]
  const standings = games.map((game) => game.snapshot().over?.reason ?? game.snapshot().phase)
  expect(standings).toEqual(['ended', 'block-out', 'clearing', 'stage-complete'])
  for (const game of games) expect([placements(game), suggest(game)]).toEqual([[], null])
})

test.each(['ready', 'playing', 'paused'])('asking about a %s game changes nothing and tells nobody', (status) => {
  const setUp = () => {
    const game = createGame({ rules: presets.zen({ lineGravity: 'cascade', garbageRows: 4 }), seed: 1, record: true })
    if (status !== 'ready') game.act('left')
    if (status === 'paused') game.pause()
    return game
  }
  const [asked, untouched] = [setUp(), setUp()]
  const listener = vi.fn()
  asked.on(listener)
  asked.subscribe(listener)
  const before = asked.snapshot()
  expect(placements(asked)).not.toEqual([])
  expect(suggest(asked)).not.toBeNull()
  expect(listener).not.toHaveBeenCalled()
  expect(asked.snapshot()).toBe(before)

  for (const game of [asked, untouched]) {
    game.resume()
    for (const action of ['hold', 'hardDrop', 'hardDrop', 'hardDrop']) game.act(action)
  }
  expect(asked.snapshot()).toEqual(untouched.snapshot())
  expect(encodeReplay(asked)).toBe(encodeReplay(untouched))
})

test.each(['naive', 'cascade'])('both end on the largest well, with pentominoes and %s gravity', (lineGravity) => {
  const rules = presets.zen({ width: 24, height: 40, pieces: 'pentominoes', lineGravity })
  const ledges = Array.from({ length: 36 }, (_, y) => (y % 5 ? '.' : y % 2 ? 'GG......' : '....GG..').padEnd(8, '.'))
  const board = ledges.map((row) => row.repeat(3)).join('\n')
  for (const queue of 'IFXU') {
    const game = createGame({ rules, board, queue, seed: 1 })
    expect(placements(game).some(({ cells }) => cells[0].y === 0)).toBe(true)
    expect(lockAfter(game, suggest(game))).toEqual(suggest(game))
  }
})

test.each([undefined, null, 'game', {}, createGame().snapshot()])('what is not a game is refused (%#)', (value) => {
  for (const ask of [placements, suggest]) {
    expect(() => ask(value)).toThrow(BlocksError)
    expect(() => ask(value)).toThrow(/^game must be a game from createGame/)
  }
})
