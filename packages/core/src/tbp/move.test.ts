import { expect, test } from 'vitest'
import { placementOf } from '../bot/placement'
import { reach } from '../reach/spots'
import { stateOf } from '../game/game'
import { createGame, presets } from '../index'
import { cellsOfMove, readMove, writeMove } from './move'

const cells = (type, orientation) =>
  cellsOfMove({ location: { type, orientation, x: 5, y: 5 }, spin: 'none' })
    .map(({ x, y }) => `${x}${y}`)
    .join(' ')

// Each piece has its centre at (5, 5), which the protocol puts in the cell named.
test.each([
  ['O', 'north', 'bottom left', '55 65 56 66'],
  ['O', 'east', 'top left', '54 64 55 65'],
  ['O', 'south', 'top right', '44 54 45 55'],
  ['O', 'west', 'bottom right', '45 55 46 56'],
  ['I', 'north', 'middle left', '45 55 65 75'],
  ['I', 'east', 'middle top', '53 54 55 56'],
  ['I', 'south', 'middle right', '35 45 55 65'],
  ['I', 'west', 'middle bottom', '54 55 56 57'],
  ['T', 'north', 'middle', '45 55 65 56'],
  ['T', 'east', 'middle', '54 55 65 56'],
  ['L', 'south', 'middle', '44 45 55 65'],
  ['J', 'west', 'middle', '44 54 55 56'],
  ['S', 'north', 'middle', '45 55 56 66'],
  ['Z', 'east', 'middle', '54 55 65 66'],
])('the centre of %s facing %s is its %s cell', (type, orientation, _, expected) => {
  expect(cells(type, orientation)).toBe(expected)
})

test.each([...'IJLOSTZ'])('every move of %s reads back as the cells that it was written from', (queue) => {
  const from = stateOf(createGame({ rules: presets.zen(), board: 'GGGG......\nGGG...GGGG\nGGGG.GGGGG', queue }))
  for (const spot of reach(from)) {
    expect(cellsOfMove(readMove(writeMove({ from, spot })))).toEqual(placementOf(from, { from, spot }).cells)
  }
})

test('unknown fields are dropped, and what is no move is none', () => {
  const location = { type: 'T', orientation: 'north', x: 1, y: 0 }
  expect(readMove({ location: { ...location, z: 1 }, spin: 'mini', why: '' })).toEqual({ location, spin: 'mini' })
  const wrong = [{ type: 'X' }, { orientation: 'up' }, { x: '1' }, { y: 0.5 }]
  const moves = wrong.map((change) => ({ location: { ...location, ...change }, spin: 'none' }))
  for (const value of [null, 3, {}, { location }, ...moves]) expect(readMove(value)).toBeNull()
})
