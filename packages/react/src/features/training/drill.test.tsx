import { analyzeGame } from '@blocks/core/replay'
import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { all, click, keyDown, keyUp, mount, part, spoken, tap, wait } from '../../testing/page'

const keysShown = () => all('.blocks-fault-tip li').map((key) => key.textContent)
const tapToWall = () => tap('A', 'A', 'A', 'Space')

function holdToWall() {
  keyDown('A')
  wait(400)
  keyUp('A')
  tap('Space')
}

test('a fault takes the piece back, and shows and says the fewest keys until a piece is placed cleanly', () => {
  const game = mount({ mode: 'zen', drill: true, queue: 'TTO' })
  tapToWall()
  expect([game.snapshot().pieces, game.snapshot().score, game.column()]).toEqual([0, 0, 3])
  expect([keysShown(), all('[data-layer=hint] > *').length]).toEqual([['Left to the wall', 'Drop'], 4])
  wait(500)
  expect(spoken()).toContain('2 keys too many. Fewest: Left to the wall, Drop.')
  holdToWall()
  tap('Space')
  expect([game.snapshot().pieces, keysShown()]).toEqual([2, []])
  expect(part('well').textContent).toContain('2 in a row')
})

test('taking a piece back leaves no trace in the statistics, and cannot be redone', () => {
  const game = mount({ mode: 'zen', drill: true, queue: 'T' })
  tapToWall()
  tap('Y')
  expect(analyzeGame(game.controls.getGame())).toMatchObject({ pieces: 0, presses: 0, finesseFaults: 0, pauses: 0 })
})

test('a piece that came out of the hold says so, until it is out again', () => {
  mount({ mode: 'zen', drill: true, queue: 'OT' })
  tap('C', 'X', 'X', 'X', 'Space')
  expect(keysShown()).toEqual(['Hold', 'Turn left', 'Drop'])
  tap('C')
  expect(keysShown()).toEqual(['Turn left', 'Drop'])
})

test('a restart clears the keys', () => {
  mount({ mode: 'zen', drill: true, queue: 'T' })
  tapToWall()
  tap('R', 'A')
  expect(keysShown()).toEqual([])
})

test('the player can switch it on in Zen, and it leaves other games alone', () => {
  const game = mount({ mode: 'zen' })
  click('Settings')
  click(screen.getByLabelText('Finesse drill'))
  const piecesAfterFault = (props) => {
    game.update(props)
    tap('A', 'D', 'Space')
    return game.snapshot().pieces
  }
  const games = [{ seed: 'a' }, { queue: 'T' }, { mode: 'sprint' }, { mode: 'ultra', drill: true }]
  expect(games.map(piecesAfterFault)).toEqual([0, 1, 1, 1])
})

test('it has a save apart from plain Zen', () => {
  const game = mount({ mode: 'zen' })
  tap('Space', 'Space')
  game.update({ drill: true })
  expect(game.snapshot().pieces).toBe(0)
  game.update()
  expect(game.snapshot().pieces).toBe(2)
})
