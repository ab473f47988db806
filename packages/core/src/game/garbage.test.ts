import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { versusRules } from '../match'
import { encodeReplay, restoreGame } from '../replay'
import { attackFor } from '../rules/attack'
import { I_DOWN_THE_RIGHT, picture, play, shaft } from '../testing/play'
import { expectRefusal } from '../testing/refusal'

const { attack } = versusRules()

/** A game with no gravity, which has received these batches of `[rows, hole]`. */
function under(batches, { rules, ...options } = {}) {
  const game = play({ ...presets.zen(), attack, ...rules }, { queue: 'IIII', record: true, ...options })
  for (const [rows, hole] of batches) game.receive({ rows, hole })
  return game
}
const pendingOf = (game) => game.snapshot().garbage.pending.map(({ rows, ready }) => `${rows}${ready ? ' ready' : ''}`)

test.each([
  [{ lines: 1 }, 0],
  [{ lines: 3 }, 2],
  [{ lines: 5 }, 4],
  [{ lines: 2, spin: 'mini' }, 1],
  [{ lines: 3, spin: 'mini' }, 2],
  [{ lines: 2, spin: 'full' }, 4],
  [{ lines: 2, spin: 'full', backToBack: true, combo: 3 }, 6],
  [{ lines: 1, combo: 30 }, 5],
  [{ lines: 2, chain: 3, combo: 30 }, 3],
  [{ lines: 1, perfect: true }, 10],
  [{ lines: 3, spin: 'full', backToBack: true, combo: 12, perfect: true }, 12],
])('the clear %j makes %d rows', (clear, rows) => {
  expect(attackFor(attack, { spin: 'none', combo: 1, chain: 1, ...clear })).toBe(rows)
})

describe('an attack', () => {
  const quadUnder = (batches) => under(batches, { board: shaft(5) }).run(I_DOWN_THE_RIGHT)

  test('cancels pending rows first, and sends the rest', () => {
    const game = quadUnder([
      [1, 0],
      [2, 0],
    ])
    expect(game.last('attack')).toEqual({ type: 'attack', timeMs: 200, rows: 1, cancelled: 3 })
    expect(game.snapshot().garbage).toEqual({ pending: [], attack: 4, sent: 1, risen: 0 })
  })

  test('cancels the oldest rows, and nothing rises after a clear', () => {
    const game = under(
      [
        [3, 0],
        [5, 0],
      ],
      { board: shaft(5) },
    ).run(`500 ${I_DOWN_THE_RIGHT}`)
    expect(game.last('attack')).toMatchObject({ rows: 0, cancelled: 4 })
    expect(pendingOf(game)).toEqual(['4 ready'])
    expect(game.stack()).toEqual(picture(shaft(1)))
  })

  test('of no rows has no event', () => {
    const game = under([[1, 0]], { board: shaft(1) }).run(I_DOWN_THE_RIGHT)
    expect([game.snapshot().lines, game.eventsOf('attack')]).toEqual([1, []])
  })
})

describe('pending garbage', () => {
  test('becomes ready after its delay, which dueIn and subscribers know of', () => {
    const game = under([[2, 0]]).run('100')
    expect(game.dueIn()).toBe(400)
    expect(pendingOf(game.run('399 hardDrop'))).toEqual(['2'])
    const before = game.snapshot().garbage
    expect(game.run('left').snapshot().garbage).toBe(before)
    const told = []
    game.subscribe(() => told.push(pendingOf(game)))
    game.advance(1)
    expect([told, game.dueIn()]).toEqual([[['2 ready']], null])
  })

  test('rises oldest first after a lock that clears nothing, up to the cap', () => {
    const game = under(
      [
        [1, 0],
        [3, 9],
      ],
      { rules: { attack: { ...attack, cap: 3 } } },
    ).run('500 hardDrop')
    expect(game.stack()).toEqual(picture('...IIII... .GGGGGGGGG GGGGGGGGG. GGGGGGGGG.'))
    expect(game.events.map(({ type }) => type)).toEqual(['lock', 'garbage', 'spawn'])
    expect([game.last('garbage').rows, game.snapshot().garbage.risen, pendingOf(game)]).toEqual([3, 3, ['1 ready']])
  })

  test('tops the game out at the row that finds no room, which stays pending', () => {
    const game = under([[40, 0]], { rules: { height: 4, attack: { ...attack, cap: 40 } } }).run('500 hardDrop')
    expect(game.snapshot().over.reason).toBe('top-out')
    expect(game.snapshot().over.cells).toHaveLength(19 * 9 + 4)
    expect(pendingOf(game)).toEqual(['17 ready'])
  })

  test('can push a cell above the top, which is a lock-out under any-cell', () => {
    const game = under([[4, 0]], { rules: { height: 4, lockOut: 'any-cell' } }).run('500 hardDrop')
    expect(game.snapshot().over).toMatchObject({ reason: 'lock-out', cells: { length: 4 } })
  })

  test('falls a row at a time under cascade, as each row is a piece of its own', () => {
    const game = under([[2, 3]], { queue: 'OO', rules: { width: 4, lineGravity: 'cascade' } })
    game.run('500 left hardDrop right hardDrop settle')
    expect(game.stack()).toEqual(picture('GGG. GGG.'))
  })
})

describe('receive', () => {
  test('works while ready or paused, starts nothing, is ignored once over, and is replayed', () => {
    const game = under([[1, 2]])
    expect(game.snapshot().status).toBe('ready')
    game.run('300').pause()
    game.receive({ rows: 40, hole: 9 })
    game.resume()
    game.run('300 hardDrop').end()
    game.receive({ rows: 1, hole: 0 })
    expect([game.stack()[1], pendingOf(game)]).toEqual(['GG.GGGGGGG', ['40']])
    expect(restoreGame(encodeReplay(game)).snapshot()).toEqual(game.snapshot())
  })

  test.each([
    [undefined, 'batch', 'an object'],
    [{ rows: 0, hole: 0 }, 'batch.rows', '1 to 40'],
    [{ rows: 41, hole: 0 }, 'batch.rows', '1 to 40'],
    [{ rows: 1, hole: 10 }, 'batch.hole', '0 to 9'],
    [{ rows: 1 }, 'batch.hole'],
  ])('refuses %j, and changes nothing', (batch, ...words) => {
    const game = under([])
    const before = [game.snapshot(), encodeReplay(game)]
    expectRefusal(() => game.receive(batch), 'invalid-argument', ...words)
    expect([game.snapshot(), encodeReplay(game)]).toEqual(before)
  })

  test('throws under rules without attack, whose snapshots have no garbage', () => {
    const game = createGame()
    expectRefusal(() => game.receive({ rows: 1, hole: 0 }), 'invalid-rules', 'attack')
    expect(game.snapshot()).not.toHaveProperty('garbage')
  })
})
