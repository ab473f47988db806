import { beforeAll, describe, expect, test } from 'vitest'
import { presets } from '../index'
import { play } from '../testing/play'
import { surveyTurns } from '../testing/survey-turns'

const SRS_JLSTZ = {
  '0→R': '(-1,0) (-1,1) (0,-2) (-1,-2)',
  'R→0': '(1,0) (1,-1) (0,2) (1,2)',
  'R→2': '(1,0) (1,-1) (0,2) (1,2)',
  '2→R': '(-1,0) (-1,1) (0,-2) (-1,-2)',
  '2→L': '(1,0) (1,1) (0,-2) (1,-2)',
  'L→2': '(-1,0) (-1,-1) (0,2) (-1,2)',
  'L→0': '(-1,0) (-1,-1) (0,2) (-1,2)',
  '0→L': '(1,0) (1,1) (0,-2) (1,-2)',
}
const SRS_I = {
  '0→R': '(-2,0) (1,0) (-2,-1) (1,2)',
  'R→0': '(2,0) (-1,0) (2,1) (-1,-2)',
  'R→2': '(-1,0) (2,0) (-1,2) (2,-1)',
  '2→R': '(1,0) (-2,0) (1,-2) (-2,1)',
  '2→L': '(2,0) (-1,0) (2,1) (-1,-2)',
  'L→2': '(-2,0) (1,0) (-2,-1) (1,2)',
  'L→0': '(1,0) (-2,0) (1,-2) (-2,1)',
  '0→L': '(-1,0) (2,0) (-1,2) (2,-1)',
}
const BOTH_WAYS = Object.keys(SRS_I)
const CLOCKWISE = ['0→R', 'R→2', '2→L', 'L→0']
const forEvery = (turns, offsets) => Object.fromEntries(turns.map((turn) => [turn, offsets]))
const PENTOMINO_KICKS = '(-1,0) (1,0) (0,-1) (-2,0) (2,0) (0,1) (-1,1) (1,1) (0,2)'

describe.each([
  ['SRS for J, L, S, T and Z', presets.zen(), 'JLSTZ', SRS_JLSTZ],
  ['SRS for I', presets.zen(), 'I', SRS_I],
  ['Handheld', presets.handheld(), 'IJLSTZ', forEvery(BOTH_WAYS, '(-1,0) (1,0) (0,1)')],
  ['Practice', presets.practice(), 'IJLSTZ', forEvery(CLOCKWISE, '(-1,0) (1,0) (-2,0) (2,0) (0,1)')],
  ['pentominoes', presets.zen({ pieces: 'pentominoes' }), 'IFLNPTUVWYZ', forEvery(BOTH_WAYS, PENTOMINO_KICKS)],
])('%s', (_name, rules, kinds, table) => {
  const parse = (offsets) => offsets.split(' ').map((offset) => offset.slice(1, -1).split(',').map(Number))
  let survey
  beforeAll(() => {
    survey = surveyTurns(rules, [...kinds], (turn) => parse(table[turn]))
  }, 60_000)

  test('the first offset that fits wins, and nothing moves if none does', () => {
    expect(survey.wrong.slice(0, 1)).toEqual([])
  })

  test.each(Object.entries(table))('%s uses each of (0,0) %s', (turn, offsets) => {
    const entries = ['(0,0)', ...offsets.split(' '), 'refused'].map((offset) => `${turn} ${offset}`)
    expect(entries.filter((entry) => !survey.seen.has(entry))).toEqual([])
  })
})

test.each(['rush', 'marathon', 'sprint', 'ultra'])('%s kicks by SRS, as Zen does', (mode) => {
  expect(presets[mode]().kicks).toBe('srs')
})

test('a turn with no room is refused as blocked', () => {
  const game = play(presets.handheld(), { queue: 'I', board: 'GGGGG.GGGG '.repeat(6) }).run(
    '200 softDrop rotateCw land',
  )
  expect(game.act('rotateCw')).toBe(false)
  expect(game.last('refused')).toEqual({ type: 'refused', timeMs: 200, action: 'rotateCw', reason: 'blocked' })
})

describe('upward kicks', () => {
  // A flat T on the floor can only turn by going up; turned back and dropped a row, it is where it began.
  const HOP = 'rotateCw rotateCcw softDrop '

  test('are skipped after 15', () => {
    const game = play(presets.zen(), { queue: 'T' }).run('land')
    game.run('rotateCw rotateCcw softDrop right '.repeat(14))
    expect(game.clone().act('rotateCw')).toBe(true)
    expect(game.run(HOP).act('rotateCw')).toBe(false)
  })

  test('come back at a new low', () => {
    const game = play(presets.handheld(), { queue: 'T', board: '...GGG....' }).run(`land ${HOP.repeat(15)}`)
    expect(game.run('left*3 softDrop').y()).toBe(0)
    expect(game.act('rotateCw')).toBe(true)
  })
})
