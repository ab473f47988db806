import { describe, expect, test } from 'vitest'
import { suggest } from '../bot/index'
import { createGame, presets } from '../index'
import { encodeReplay, restoreGame, verifyReplay } from '../replay/index'
import { play } from '../testing/play'

const garbageIn = (game) => game.snapshot().rows.filter((row) => row.includes('G'))
const gapsIn = (game) => garbageIn(game).map((row) => row.indexOf('.'))

/** A game with only I to play, and the script that stands one in the gap of the top row. */
function digWithI(options) {
  const game = play(presets.dig(options), { queue: 'I'.repeat(20) })
  return { game, plug: () => game.run(`rotateCw left*9 right*${gapsIn(game).at(-1)} hardDrop`) }
}

function playOut(game) {
  while (!game.snapshot().over) {
    for (const action of suggest(game).actions) game.act(action)
    game.advance(100)
  }
  return game.snapshot()
}

describe('Dig', () => {
  test('is Sprint with ten rows of garbage in place of its goal', () => {
    expect(presets.dig()).toEqual({ ...presets.sprint(), goalLines: null, digRows: 10 })
  })

  test.each([
    [{}, 9, 10],
    [{ digRows: 3 }, 3, 3],
    [{ digRows: 1000 }, 9, 1000],
    [{ height: 8 }, 4, 10],
    [{ height: 4 }, 1, 10],
    [{ garbageRows: 2 }, 9, 12],
  ])('with %j starts with %i rows in the well and %i to go', (options, inWell, linesLeft) => {
    const game = play(presets.dig(options))
    expect([garbageIn(game).length, game.snapshot().linesLeft]).toEqual([inWell, linesLeft])
  })

  test('gives each row one gap, never over the gap below, and uses every column', () => {
    const used = new Set()
    for (let seed = 0; seed < 100; seed++) {
      const game = play(presets.dig({ width: 4, garbageRows: seed % 2 }), { seed })
      const gaps = gapsIn(game)
      expect(garbageIn(game).map((row) => row.replaceAll('G', ''))).toEqual(Array(9).fill('.'))
      expect(gaps.filter((gap, y) => gap === gaps[y - 1])).toEqual([])
      gaps.forEach((gap) => used.add(gap))
    }
    expect(used.size).toBe(4)
  })

  test('takes its gaps from the seed, and leaves the deal as it is', () => {
    const [dig, sprint] = [presets.dig(), presets.sprint()].map((rules) => createGame({ rules, seed: 'tuesday' }))
    expect(gapsIn(dig)).toEqual([1, 5, 3, 6, 3, 0, 9, 2, 1])
    expect(gapsIn(play(presets.dig(), { seed: 'monday' }))).not.toEqual(gapsIn(dig))
    expect(dig.snapshot().next).toEqual(sprint.snapshot().next)
  })

  test('raises rows only after a lock that clears nothing, and no more than are left', () => {
    const { game, plug } = digWithI({ digRows: 10 })
    const [lowestGap] = gapsIn(game)
    plug()
    expect([garbageIn(game).length, game.snapshot().linesLeft, game.eventsOf('garbage')]).toEqual([8, 9, []])
    game.run('hardDrop')
    expect([garbageIn(game).length, game.snapshot().linesLeft, game.last('garbage').rows]).toEqual([9, 9, 1])
    expect(gapsIn(game)[0]).not.toBe(lowestGap)
    game.run('hardDrop')
    expect(game.eventsOf('garbage')).toHaveLength(1)
  })

  test('raises rows after a clear that leaves none', () => {
    const { game, plug } = digWithI({ height: 5, digRows: 3 })
    plug()
    expect([garbageIn(game).length, game.snapshot().linesLeft]).toEqual([1, 2])
  })

  test('counts a row at the lock, and finishes once it has gone', () => {
    const { game, plug } = digWithI({ digRows: 1, lineClearDelayMs: 300 })
    plug()
    expect(game.snapshot()).toMatchObject({ linesLeft: 0, over: null })
    expect(game.run('300').snapshot().over.reason).toBe('finished')
  })

  test('starts from a picture as it was drawn, and counts its garbage', () => {
    const game = play(presets.dig(), { board: 'GGGG.GGGGG' })
    expect([game.stack(), game.snapshot().linesLeft]).toEqual([['GGGG.GGGGG'], 11])
    expect(garbageIn(game.run('hardDrop'))).toHaveLength(9)
  })

  test('does not count rows without garbage', () => {
    const game = play(presets.dig({ width: 4 }), { queue: 'I' }).run('hardDrop')
    expect(game.snapshot()).toMatchObject({ lines: 1, linesLeft: 10 })
  })

  test.each(['naive', 'sticky', 'cascade'])('can be finished, saved and verified under %s gravity', (lineGravity) => {
    const rules = presets.dig({ digRows: 14, lineGravity })
    const game = createGame({ rules, seed: 'a', record: true })
    const twin = game.clone()
    const ending = playOut(game)
    expect([ending.over.reason, ending.linesLeft, garbageIn(game)]).toEqual(['finished', 0, []])
    expect(playOut(restoreGame(encodeReplay(twin)))).toEqual(ending)
    expect(verifyReplay(encodeReplay(game), { rules, seed: 'a' })).toEqual(ending)
  })

  test.each([
    [() => presets.dig({ digRows: 0 }), 'options.digRows must be a whole number from 1 to 1000, not 0.'],
    [() => presets.dig({ digRows: 1001 }), 'options.digRows must be a whole number from 1 to 1000, not 1001.'],
    [() => createGame({ rules: { ...presets.dig(), goalLines: 5 } }), 'rules.goalLines must be null with digRows'],
    [() => presets.sprint({ digRows: 5 }), 'options has no field "digRows"'],
  ])('refuses what cannot be played (%#)', (make, message) => {
    expect(make).toThrow(message)
  })
})

describe('Sprint’s length', () => {
  test('is 40 lines unless it is given', () => {
    expect(JSON.stringify(presets.sprint({ goalLines: 40 }))).toBe(JSON.stringify(presets.sprint()))
    expect(playOut(createGame({ rules: presets.sprint({ goalLines: 3 }), seed: 'a' })).over.reason).toBe('finished')
    expect(createGame({ rules: presets.sprint({ goalLines: 100 }) }).snapshot().linesLeft).toBe(100)
  })

  test.each([0, 2.5, null, '20'])('cannot be %j', (goalLines) => {
    expect(() => presets.sprint({ goalLines })).toThrow('options.goalLines must be a whole number from 1 to 1000000')
  })
})
