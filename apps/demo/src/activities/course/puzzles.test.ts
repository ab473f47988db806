import { createPuzzle, parsePuzzle, solve } from '@blocks/core/puzzle'
import { expect, test } from 'vitest'
import { CHAPTERS, LESSONS } from './puzzles'
import { TEACHING } from './teaching'

const puzzleOf = (id) => LESSONS.find((lesson) => lesson.id === id).puzzle
const withOptions = (puzzle, options) => ({ ...puzzle, options: { ...puzzle.options, ...options } })

function play(puzzle, actions) {
  const game = createPuzzle(puzzle)
  for (const action of actions) {
    if (action === 'down') while (game.act('softDrop'));
    else game.act(action)
    game.advance(10_000)
  }
  return game.snapshot().over?.reason
}

test('the course has at least 30 puzzles, each with a key of its own', () => {
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length)
  expect(LESSONS.length).toBeGreaterThanOrEqual(30)
})

test.each(LESSONS)('$id can be solved, but not by dropping the pieces as they come', ({ id, puzzle }) => {
  const { placements } = solve(puzzle)
  expect(
    play(
      puzzle,
      placements.flatMap(({ actions }) => actions),
    ),
  ).toBe('finished')
  expect(play(puzzle, Array(puzzle.queue.length).fill('hardDrop'))).not.toBe('finished')

  for (const teaching of Object.values(TEACHING)) {
    const [title, text] = teaching[id]
    expect(parsePuzzle({ ...puzzle, title, text })).toMatchObject({ title, text })
  }
})

test.each(['hold', 'save-the-t', 'long-combo'])('%s needs the hold that it teaches', (id) => {
  expect(solve(withOptions(puzzleOf(id), { hold: false })).status).toBe('impossible')
})

test('foot-first needs the hold that it teaches, unless a piece first uses up its upward kicks', () => {
  const { status, nodes } = solve(withOptions(puzzleOf('foot-first'), { hold: false }), { nodes: 10_000 })
  // The search ended before its budget did, so no plain play solves it.
  expect([status, nodes < 10_000]).toEqual(['unknown', true])
})

test.each(Object.keys(CHAPTERS.cascades))('%s needs pieces to fall', (id) => {
  expect(solve(withOptions(puzzleOf(id), { lineGravity: 'naive' })).status).toBe('impossible')
})

test.each([
  ['first-tuck', 'left down right right hardDrop left hardDrop'],
  ['foot-first', 'hold rotateCw left down right hardDrop rotateCcw left hardDrop'],
  ['s-twist', 'rotateCw left down rotateCw hardDrop'],
  ['z-twist', 'rotateCcw right right right down rotateCcw hardDrop'],
  ['l-twist', 'rotateCcw right down rotateCw hardDrop'],
  ['t-spin-single', 'rotateCcw right down rotateCcw hardDrop'],
  ['t-spin-double', 'rotateCw left left down rotateCw hardDrop'],
  ['mini', 'left left left down rotateCw hardDrop'],
  ['two-doubles', 'rotateCcw right down rotateCcw hardDrop rotateCw down rotateCw hardDrop'],
  ['t-spin-triple', 'down left left rotateCw hardDrop'],
])('%s is solved by doing what its sentence says', (id, actions) => {
  expect(play(puzzleOf(id), actions.split(' '))).toBe('finished')
})
