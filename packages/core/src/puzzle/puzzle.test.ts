import { describe, expect, test } from 'vitest'
import { suggest } from '../bot/index'
import { createGame, presets } from '../index'
import { encodeReplay, restoreGame } from '../replay/index'
import { picture } from '../testing/play'
import { expectRefusal } from '../testing/refusal'
import { createPuzzle, parsePuzzle, verifyPuzzle } from './index'

const puzzle = (board, queue, goal, more) => ({ board: picture(board).join('\n'), queue, goal, ...more })
const LINE = puzzle('GGG....GGG', 'I', { lines: 1 })
const FAR = { lines: 99 }

function played(given, script) {
  const game = createPuzzle(given, { record: true })
  for (const action of picture(script)) game.act(action)
  return game
}
const endOf = (given, script) => played(given, script).snapshot().over?.reason

describe('the queue is all there is', () => {
  test('previews show only what is left', () => {
    const game = createPuzzle(puzzle('', 'OOOTIJL', FAR))
    const seen = []
    while (!game.snapshot().over) {
      seen.push(`${game.snapshot().piecesLeft} ${game.snapshot().next.join('')}`)
      game.act('hardDrop')
    }
    expect(seen).toEqual(['7 OOTIJ', '6 OTIJL', '5 TIJL', '4 IJL', '3 JL', '2 L', '1 '])
    expect(game.snapshot()).toMatchObject({ over: { reason: 'out-of-pieces' }, active: null, piecesLeft: 0 })
  })

  test('with nothing next, an empty hold is refused', () => {
    const game = createPuzzle(LINE)
    const events = []
    game.on((event) => events.push(event))
    expect(game.snapshot().canHold).toBe(false)
    expect(game.act('hold')).toBe(false)
    expect(events).toMatchObject([{ type: 'refused', action: 'hold' }])
  })

  test('a held piece can still be swapped, and enters last', () => {
    const held = puzzle('', 'T', FAR, { held: 'o' })
    expect(played(held, '').snapshot()).toMatchObject({ hold: 'O', canHold: true, piecesLeft: 2 })
    expect(played(held, 'hold').snapshot()).toMatchObject({ hold: 'T', active: { kind: 'O' } })
    expect(played(held, 'hardDrop').snapshot()).toMatchObject({ hold: null, active: { kind: 'O' }, canHold: false })
    expect(endOf(held, 'hold hardDrop hardDrop')).toBe('out-of-pieces')
  })

  test('with no previews too', () => {
    const game = createGame({ rules: { ...presets.zen(), previews: 0, queueOnly: true }, queue: 'TO' })
    game.act('hardDrop')
    expect(game.snapshot()).toMatchObject({ active: { kind: 'O' }, piecesLeft: 1 })
  })

  test('the bot plays it to its end', () => {
    const game = createPuzzle(puzzle('', 'TIO', FAR))
    for (let piece = 0; piece < 3; piece++) for (const action of suggest(game).actions) game.act(action)
    expect(game.snapshot().over.reason).toBe('out-of-pieces')
  })
})

describe('a goal', () => {
  const TWO_ROWS = 'GGG....GGG GGG....GGG'

  test.each([
    [{ lines: 2 }, 'finished'],
    [{ lines: 3 }, 'out-of-pieces'],
    [{ clear: { lines: 1, count: 2 } }, 'finished'],
    [{ clear: { lines: 1, count: 3 } }, 'out-of-pieces'],
    [{ clear: { lines: 2 } }, 'out-of-pieces'],
    [{ clear: { lines: 1, spin: 'none', count: 2 } }, 'finished'],
    [{ clear: { lines: 1, spin: 'full' } }, 'out-of-pieces'],
    [{ combo: 2 }, 'finished'],
    [{ combo: 3 }, 'out-of-pieces'],
    [{ perfect: true }, 'finished'],
    [{ dig: true }, 'finished'],
    [{ dig: true, lines: 3 }, 'out-of-pieces'],
  ])('%j after two single lines: %s', (goal, reason) => {
    expect(endOf(puzzle(TWO_ROWS, 'II', goal), 'hardDrop')).toBeUndefined()
    expect(endOf(puzzle(TWO_ROWS, 'II', goal), 'hardDrop hardDrop')).toBe(reason)
  })

  test('stays met', () => {
    expect(endOf(puzzle('....', 'IOI', { perfect: true, lines: 2 }), 'hardDrop hardDrop hardDrop')).toBe('finished')
    expect(endOf(puzzle('....', 'IIOI', { combo: 2, lines: 3 }), 'hardDrop '.repeat(4))).toBe('finished')
  })

  test('has its progress in the snapshot, which keeps its identity while it is the same', () => {
    const game = played(puzzle(TWO_ROWS, 'II', { clear: { lines: 1, count: 2 } }), 'hardDrop')
    const { goal } = game.snapshot()
    expect(goal).toEqual({ lines: 1, clears: 1, combo: 1, perfect: false, garbageRows: 1 })
    game.act('left')
    expect(game.snapshot().goal).toBe(goal)
  })

  test('is in no other game', () => {
    const { rules, snapshot } = createGame({ rules: { ...presets.zen(), queueOnly: false } })
    expect(rules).toEqual(presets.zen())
    expect(Object.keys(snapshot()).filter((name) => name === 'goal' || name === 'piecesLeft')).toEqual([])
  })
})

test('the well grows for a picture that Zen cannot hold', () => {
  expect(createPuzzle(puzzle('G... '.repeat(20), 'O', FAR)).rules.height).toBe(20)
  expect(createPuzzle(puzzle('G... '.repeat(22), 'O', FAR)).rules.height).toBe(26)
})

test('a puzzle reads the same as an object or as JSON, however it was typed', () => {
  const typed = { board: '\r\n  ###____xxx \r\n', queue: ' i, ', held: '', goal: { lines: 1, dig: false } }
  expect(parsePuzzle(typed)).toEqual(LINE)
  expect(parsePuzzle(`\ufeff ${JSON.stringify(typed)}\n`)).toEqual(LINE)
  expect(parsePuzzle(['Try this:', '```json', JSON.stringify(typed, null, 2), '```'].join('\n'))).toEqual(LINE)
})

test.each([
  [{ board: undefined }, 'invalid-puzzle', 'board'],
  [{ board: 'G.G' }, 'invalid-puzzle', 'board'],
  [{ board: 'GGG....GGG\nG.G' }, 'invalid-board', 'board'],
  [{ queue: '' }, 'invalid-puzzle', 'queue'],
  [{ queue: 'I'.repeat(201) }, 'invalid-puzzle', 'queue'],
  [{ queue: 'IQ' }, 'invalid-queue', 'queue'],
  [{ held: 'TT' }, 'invalid-puzzle', 'held'],
  [{ held: 'T', options: { hold: false } }, 'invalid-puzzle', 'held'],
  [{ goal: undefined }, 'invalid-puzzle', 'goal'],
  [{ goal: { perfect: false } }, 'invalid-puzzle', 'goal'],
  [{ goal: { line: 2 } }, 'invalid-puzzle', 'goal.line'],
  [{ goal: { lines: 0 } }, 'invalid-puzzle', 'goal.lines'],
  [{ goal: { clear: { spin: 'full' } } }, 'invalid-puzzle', 'goal.clear.lines'],
  [{ goal: { clear: { lines: 2, spin: 'T' } } }, 'invalid-puzzle', 'goal.clear.spin'],
  [{ goal: { dig: true }, board: 'TTT.......' }, 'invalid-puzzle', 'goal.dig'],
  [{ title: 'x'.repeat(101) }, 'invalid-puzzle', 'title'],
  [{ options: { lineGravity: 'up' } }, 'invalid-option', 'lineGravity'],
  [{ options: { garbageRows: 2 } }, 'invalid-puzzle', 'options.garbageRows'],
  [{ hint: 'left' }, 'invalid-puzzle', 'hint'],
])('a bad puzzle names its field: %j', (change, code, field) => {
  const create = () => createPuzzle({ ...LINE, ...change })
  expectRefusal(create, code, field.split('.').at(-1))
  expect(create).toThrow(expect.objectContaining({ field }))
})

test('so does what is no puzzle at all', () => {
  expectRefusal(() => createPuzzle(null), 'invalid-puzzle', 'an object')
  expectRefusal(() => createPuzzle('{"board":'), 'invalid-puzzle', 'JSON')
  expectRefusal(() => createGame({ rules: { ...presets.zen(), queueOnly: true } }), 'invalid-queue', 'queueOnly')
  expectRefusal(() => createGame({ rules: { ...presets.zen(), held: 'Q' } }), 'invalid-rules', 'held')
})

describe('a replay', () => {
  const HOMEWORK = puzzle('GGG....GGG', 'O', { lines: 1 }, { held: 'I' })
  const solved = encodeReplay(played(HOMEWORK, 'hold hardDrop'))

  test('holds the whole puzzle', () => {
    const game = restoreGame(encodeReplay(played(HOMEWORK, 'hold')))
    game.act('hardDrop')
    expect(encodeReplay(game)).toBe(solved)
  })

  test('is checked against the puzzle, whatever its title', () => {
    const retitled = { ...HOMEWORK, title: 'Week 1', board: `..........\n${HOMEWORK.board}` }
    expect(verifyPuzzle(solved, retitled).over.reason).toBe('finished')
    expect(verifyPuzzle(encodeReplay(played(HOMEWORK, 'hardDrop')), HOMEWORK).over).toBeNull()
  })

  test.each([
    ['board', { board: 'GGGG....GG' }],
    ['queue', { queue: 'OO' }],
    ['held', { held: null }],
    ['goal', { goal: { perfect: true } }],
    ['lineGravity', { options: { lineGravity: 'cascade' } }],
  ])('of a puzzle with another %s is refused', (field, change) => {
    expectRefusal(() => verifyPuzzle(solved, { ...HOMEWORK, ...change }), 'replay-mismatch', field)
  })
})
