import { describe, expect, test } from 'vitest'
import { BlocksError, createGame, presets, shapeOf } from './index'
import { expectRefusal } from './testing/refusal'
import { MODES, play } from './testing/play'

describe('a bad call leaves the game as it was', () => {
  const inPlay = () => play(presets.handheld()).run('+left 100.5')

  test.each([
    ...[NaN, -1, -0.001, Infinity, '5', null, undefined, 5n].map((ms) => ['advance', ms, 'invalid-time', 'ms']),
    ...['act', 'press', 'release'].flatMap((call) =>
      ['jump', 'LEFT', 'toString', 0, undefined].map((action) => [
        call,
        action,
        'invalid-action',
        'left, right, softDrop',
      ]),
    ),
    ['on', 'lock', 'invalid-argument', 'listener'],
    ['subscribe', undefined, 'invalid-argument', 'listener'],
  ])('%s(%s)', (call, value, code, words) => {
    const [game, ready] = [inPlay(), createGame()]
    for (const each of [game, ready]) {
      const before = each.snapshot()
      expectRefusal(() => each[call](value), code, words)
      expect(each.snapshot()).toBe(before)
    }
    expect(game.run('2000.5').events).toEqual(inPlay().run('2000.5').events)
  })
})

test.each(
  [
    [null, 'invalid-option', 'options'],
    ['rush', 'invalid-option', 'options'],
    [{ mode: 'rush' }, 'invalid-option', '"mode"', 'rules, seed, board, queue, handling, record'],
    [{ record: 1 }, 'invalid-option', 'record'],
    [{ rules: 'rush' }, 'invalid-rules', 'rules'],
    [{ rules: presets.rush }, 'invalid-rules', 'a function'],
    [{ rules: null }, 'invalid-rules', 'rules'],
    [{ seed: NaN }, 'invalid-seed', 'seed'],
    [{ seed: null }, 'invalid-seed', 'seed'],
    [{ seed: 'x'.repeat(257) }, 'invalid-seed', '256'],
    [{ handling: 5 }, 'invalid-handling', 'handling'],
    [{ handling: { das: 1 } }, 'invalid-handling', '"das"', 'dasMs, arrMs, softDropMs, slamMs'],
    [{ handling: { dasMs: -1 } }, 'invalid-handling', 'handling.dasMs', '0 to 1000'],
    [{ handling: { arrMs: 0.5 } }, 'invalid-handling', 'handling.arrMs'],
    [{ handling: { softDropMs: '35' } }, 'invalid-handling', 'handling.softDropMs'],
    [{ handling: { slamMs: 1001 } }, 'invalid-handling', 'handling.slamMs'],
  ].map(([options, ...expected]) => [expected.join(' '), options, expected]),
)('createGame refuses: %s (%#)', (_name, options, expected) => {
  expectRefusal(() => createGame(options), ...expected)
})

describe('a preset refuses', () => {
  test.each([
    [{ width: 3 }, 'options.width', '4 to 24'],
    [{ width: 25 }, 'options.width', '4 to 24'],
    [{ width: '10' }, 'options.width', '"10"'],
    [{ width: 4, pieces: 'pentominoes' }, 'options.width', '5 to 24'],
    [{ height: 3 }, 'options.height', '4 to 40'],
    [{ height: 41 }, 'options.height', '4 to 40'],
    [{ ghost: 'no' }, 'options.ghost', 'true or false'],
    [{ hold: 0 }, 'options.hold', 'true or false'],
    [{ startLevel: 0 }, 'options.startLevel', 'from 1 to'],
    [{ startLevel: 31 }, 'options.startLevel', 'from 1 to'],
    [{ garbageRows: 17 }, 'options.garbageRows', '0 to 16'],
    [{ pieces: 'dominoes' }, 'options.pieces', '"tetrominoes" or "pentominoes"'],
    [{ lineGravity: 'none' }, 'options.lineGravity', '"naive" or "sticky" or "cascade"'],
    [{ lineClearDelayMs: 2001 }, 'options.lineClearDelayMs', '0 to 2000'],
    [{ lineGravityDelayMs: 1001 }, 'options.lineGravityDelayMs', '0 to 1000'],
    [{ colour: 'red' }, '"colour"', 'width, height'],
    [null, 'options', 'an object'],
  ])('%j', (options, name, allowed) => {
    for (const mode of MODES) expectRefusal(() => presets[mode](options), 'invalid-option', name, allowed)
  })

  test("a bad value for its own option, and another mode's option", () => {
    expectRefusal(() => presets.practice({ speed: 'warp' }), 'invalid-option', 'options.speed', '"slow"')
    expectRefusal(() => presets.marathon({ endless: 1 }), 'invalid-option', 'options.endless')
    expectRefusal(() => presets.sprint({ speed: 'fast' }), 'invalid-option', '"speed"')
  })
})

describe('rules made by hand', () => {
  /** The path of every value inside, as lists of keys. */
  const pathsIn = (value) =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ])

  describe.each(['handheld', 'rush', 'marathon'])('from %s', (mode) => {
    test.each([undefined, NaN, 1.5, -5, 1e9, 'wrong'])('name the path of any field that is %s', (bad) => {
      for (const path of pathsIn(presets[mode]())) {
        const rules = presets[mode]()
        path.slice(0, -1).reduce((part, key) => part[key], rules)[path.at(-1)] = bad
        const name = `rules.${path.join('.')}`.replace(/\.(\d+)/g, '[$1]')
        expectRefusal(() => createGame({ rules }), 'invalid-rules', `${name} must be `)
      }
    })
  })

  test.each([
    [{ gravityMs: [] }, 'rules.gravityMs'],
    [{ gravityMs: [0], lock: 'step' }, 'rules.gravityMs[0]'],
    [{ gravityMs: Array(2) }, 'rules.gravityMs[0]'],
    [{ kicks: [[1]] }, 'rules.kicks[0]'],
    [{ gravity: 5 }, '"gravity"'],
    [{ hardDrop: { points: 0, waitMs: 0, wait: 1 } }, 'rules.hardDrop has no field "wait"'],
    [JSON.parse('{"__proto__":{}}'), '"__proto__"'],
    [{ levels: { lines: 10, max: null } }, 'rules.levels must be null with stages'],
    [{ timeLimitMs: 1000 }, 'rules.timeLimitMs must be null with stages'],
    [{ height: 4, garbageRows: 1 }, 'rules.garbageRows'],
  ])('refuse %j', (changes, words) => {
    expectRefusal(() => createGame({ rules: { ...presets.rush(), ...changes } }), 'invalid-rules', words)
  })

  test('are checked again when they have been changed since an earlier game', () => {
    const rules = presets.zen()
    createGame({ rules })
    rules.width = 0
    expectRefusal(() => createGame({ rules }), 'invalid-rules', 'rules.width')
  })
})

test('shapeOf refuses a piece or a rotation that the rules do not have', () => {
  expectRefusal(() => shapeOf(presets.zen(), 'X'), 'invalid-argument', 'kind', '"T"')
  expectRefusal(() => shapeOf(presets.zen(), 'T', 4), 'invalid-argument', 'rotation')
  expectRefusal(() => shapeOf(undefined, 'T'), 'invalid-rules', 'rules')
})

test('a BlocksError is an Error with its own name', () => {
  const error = new BlocksError('invalid-seed', 'No.')
  expect([error instanceof Error, String(error)]).toEqual([true, 'BlocksError: No.'])
})
