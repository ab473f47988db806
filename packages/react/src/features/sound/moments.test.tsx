import { act } from '@testing-library/react'
import { useEffect } from 'react'
import { expect, test } from 'vitest'
import { useRuntime } from '../../hooks'
import { begin, mountMatch } from '../../testing/match'
import { mount, tap } from '../../testing/page'
import { dropPieces, endAfter } from '../../testing/play'
import { onCues } from './cues'

/** A child for a game, and how often a cue has been asked for in it. */
function listen() {
  const names = []
  function Ear() {
    const runtime = useRuntime('Ear')
    useEffect(() => onCues(runtime, (cues) => names.push(...cues.map(({ name }) => name))), [runtime])
    return null
  }
  return { children: <Ear />, count: (name) => names.filter((heard) => heard === name).length }
}

test('a record sounds once, as it is passed, and not in a first game', () => {
  const { children, count } = listen()
  const game = mount({ mode: 'marathon', seed: 'a', children })
  endAfter(game, 2)
  act(() => game.controls.restart())
  expect([1, 2, 3, 4].map(() => (dropPieces(game, 1), count('record')))).toEqual([0, 0, 1, 1])
})

test('a stack that hovers at the line of danger sounds the alarm once', () => {
  const { children, count } = listen()
  const game = mount({ mode: 'sprint', options: { width: 4 }, board: 'G.GG\n'.repeat(16), queue: 'OOO', children })
  tap('A', 'Space')
  expect(count('danger')).toBe(1)
  tap('D', 'Space', 'Space')
  expect([game.snapshot().lines, game.snapshot().pieces, count('danger')]).toEqual([2, 3, 1])
})

test.each([
  [0, 0],
  [1, 1],
])('when seat %i tops out, the first hears %i knock-outs', (loser, knockOuts) => {
  const { children, count } = listen()
  const match = mountMatch({ children })
  begin()
  const game = match.state().match.games[loser]
  while (!game.snapshot().over) act(() => void game.act('hardDrop'))
  expect(count('knockOut')).toBe(knockOuts)
})
