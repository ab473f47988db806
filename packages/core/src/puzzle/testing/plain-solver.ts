import fc from 'fast-check'
import { expect } from 'vitest'
import { ACTIONS, isTurn, perform } from '../../game/actions'
import { cloneState } from '../../game/clone'
import { stateOf } from '../../game/game'
import { rowsOf } from '../../board'
import { MAX_UPWARD_KICKS } from '../../rules/rotation'
import { createPuzzle, solve } from '../index'

// A solver with no short cuts, to hold the real one against: it tries every control of the engine in every pose.

const CONTROLS = ACTIONS.map((_, key) => ({ key, upwardKicks: 0 }))

/** The same, and each turn as a piece makes it that has spent its upward kicks. */
const TRICKS = [
  ...CONTROLS,
  ...CONTROLS.filter(({ key }) => isTurn(key)).map(({ key }) => ({ key, upwardKicks: MAX_UPWARD_KICKS })),
]

/** Each different result of locking one more piece: the game, and the clears that the lock made. */
function locksFrom(start, controls) {
  const poses = new Map([['', start]])
  const results = new Map()
  for (const pose of poses.values()) {
    for (const { key, upwardKicks } of controls) {
      const state = cloneState(pose)
      state.events = []
      state.upwardKicks = upwardKicks
      if (!perform(state, key)) continue
      if (state.pieces > start.pieces) {
        const clears = state.events.filter(({ type }) => type === 'clear')
        const lock = state.events.find(({ type }) => type === 'lock')
        results.set(JSON.stringify([lock.cells, lock.spin, pose.holdUsed]), { state, clears })
      } else if (!state.over) {
        const name = [state.x, state.y, state.rotation, state.lastMovement, state.holdUsed].join()
        if (!poses.has(name)) poses.set(name, state)
      }
    }
  }
  return results.values()
}

/** Every way to play a puzzle through, as all its clears and whether garbage is left. */
function* playsFrom(start, controls, before = []) {
  for (const { state, clears } of locksFrom(start, controls)) {
    const all = [...before, ...clears]
    if (clears.length) yield { clears: all, hasGarbage: rowsOf(state.board).join().includes('G') }
    if (!state.over) yield* playsFrom(state, controls, all)
  }
}

function meets({ lines = 0, clear, combo = 0, perfect, dig }, { clears, hasGarbage }) {
  const counted = clears.filter((made) => made.lines === clear?.lines && (!clear.spin || clear.spin === made.spin))
  return (
    clears.reduce((sum, made) => sum + made.lines, 0) >= lines &&
    (!clear || counted.length >= (clear.count ?? 1)) &&
    clears.some((made) => made.combo >= combo) &&
    (!perfect || clears.some((made) => made.perfect)) &&
    !(dig && hasGarbage)
  )
}

const GOALS = [
  ...[1, 2, 3, 4].map((lines) => ({ lines })),
  ...[1, 2, 3].flatMap((lines) => [undefined, 'none', 'mini', 'full'].map((spin) => ({ clear: { lines, spin } }))),
  { clear: { lines: 1, count: 2 } },
  { combo: 2 },
  { combo: 3 },
  { perfect: true },
  { perfect: true, lines: 3 },
  { dig: true },
  { dig: true, clear: { lines: 2 } },
]

/** Plays a solution by its actions, and expects each piece to lock as promised and the game to finish. */
export function expectToFinish(game, placements) {
  const locks = []
  game.on(({ type, kind, cells, spin }) => type === 'lock' && locks.push({ kind, cells, spin }))
  for (const { actions } of placements) {
    for (const action of actions) expect(game.act(action), action).toBe(true)
    game.advance(60_000)
  }
  expect(locks).toEqual(placements.map(({ kind, cells, spin }) => ({ kind, cells, spin })))
  expect(game.snapshot().over?.reason).toBe('finished')
}

/** Small, ragged positions with so many pieces, under any of Zen's options. */
export const smallPositions = (pieces) =>
  fc.integer({ min: 4, max: 5 }).chain((width) => {
    const row = fc
      .array(fc.constantFrom('.', '.', 'G', 'G', 'L'), { minLength: width, maxLength: width })
      .map((cells) => cells.join(''))
      .filter((cells) => cells.includes('.'))
    return fc.record({
      board: fc.array(row, { minLength: 1, maxLength: 4 }).map((rows) => rows.join('\n')),
      letters: fc.array(fc.constantFrom(...'TTIJLOSZ'), { minLength: pieces, maxLength: pieces }),
      startsHeld: fc.boolean(),
      options: fc.record({
        height: fc.constantFrom(4, 4, 5, 5, 14),
        hold: fc.constantFrom(true, true, false),
        lineGravity: fc.constantFrom('naive', 'naive', 'naive', 'sticky', 'cascade'),
        halfTurns: fc.boolean(),
        allSpins: fc.boolean(),
        kicks: fc.constantFrom('srs', 'srs+'),
      }),
    })
  })

/** Expects the solver to agree with trying everything, for many goals. Returns the solver's answers. */
export function expectAgreement({ board, letters, startsHeld, options }) {
  const held = startsHeld && options.hold && letters.length > 1 ? letters[0] : null
  const position = { board, options, held, queue: letters.slice(held ? 1 : 0).join('') }
  const game = createPuzzle({ ...position, goal: { lines: 1000 } })
  game.start()
  const [plays, tricks] = [CONTROLS, TRICKS].map((controls) => [...playsFrom(stateOf(game), controls)])
  const answerTo = (goal) => {
    if (plays.some((play) => meets(goal, play))) return 'solved'
    return tricks.some((play) => meets(goal, play)) ? 'unknown' : 'impossible'
  }
  return GOALS.filter((goal) => !goal.dig || board.includes('G')).map((goal) => {
    const { status, placements } = solve({ ...position, goal })
    expect(status, JSON.stringify(goal)).toBe(answerTo(goal))
    if (status === 'solved') expectToFinish(createPuzzle({ ...position, goal }), placements)
    return status
  })
}
