// Nothing here imports `testing/page`, which fetches every chunk first.
import { act, fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { createChunk } from '../base/chunk'
import { useControls } from '../hooks'
import { Later, useLazyFeature } from '../parts/later'
import { WholeGame } from './whole-game'

/** A chunk that comes or fails when the test says so. */
function slowChunk(module) {
  const waiting = []
  const load = vi.fn(() => new Promise((resolve, reject) => waiting.push({ resolve, reject })))
  return {
    load,
    chunk: createChunk(load),
    arrive: () => act(async () => waiting.shift().resolve(module)),
    fail: () => act(async () => waiting.shift().reject(new TypeError('Failed to fetch'))),
  }
}

function showGame(useFeatures, props?) {
  let controls
  const onUpdate = vi.fn()
  function Handle() {
    controls = useControls()
    return null
  }
  const Game = () => (
    <WholeGame autoFocus mode="zen" features={useFeatures()} onUpdate={onUpdate} {...props}>
      <Handle />
    </WholeGame>
  )
  render(<Game />)
  return { controls, onUpdate, snapshot: () => controls.getGame().snapshot() }
}

const drop = () => {
  fireEvent.keyDown(document.activeElement, { key: ' ', code: 'Space' })
  fireEvent.keyUp(document.activeElement, { key: ' ', code: 'Space' })
}
const tryAgain = () => fireEvent.click(screen.getByRole('button', { name: 'Try again' }))

test('no game begins until the feature that decides it has come, even if that takes a second try', async () => {
  const { chunk, fail, arrive } = slowChunk({ name: 'own', setUp: (props) => ({ ...props, seed: 'decided' }) })
  const game = showGame(() => [useLazyFeature(chunk, 'first', 'own', (module) => module)])
  drop()
  await fail()
  drop()
  expect(screen.getByRole('alert').textContent).toContain('could not be loaded')
  expect(game.onUpdate).not.toHaveBeenCalled()
  tryAgain()
  await arrive()
  drop()
  expect([game.snapshot().seed, game.snapshot().pieces, screen.queryByRole('alert')]).toEqual(['decided', 1, null])
})

test('a feature for play is fetched once play begins, and neither failing nor coming disturbs the game', async () => {
  const follow = vi.fn(() => () => {})
  const { chunk, load, fail, arrive } = slowChunk({ name: 'own', follow })
  const game = showGame(() => [useLazyFeature(chunk, 'play', 'own', (module) => module)])
  expect(load).not.toHaveBeenCalled()
  drop()
  await fail()
  expect([game.snapshot().status, screen.queryByRole('alert')]).toEqual(['playing', null])
  act(() => game.controls.pause())
  tryAgain()
  act(() => game.controls.resume())
  await arrive()
  drop()
  expect([game.snapshot().status, game.snapshot().pieces, follow.mock.calls.length]).toEqual(['playing', 2, 1])
})

test('a dialog whose code has failed to come can be closed, and tries again when it is next opened', async () => {
  const { chunk, fail, arrive } = slowChunk('Here at last')
  const slots = { help: () => <Later chunk={chunk}>{(text) => text}</Later> }
  const { controls } = showGame(() => [{ name: 'own', slots }])
  act(() => void controls.request('help'))
  await screen.findByText(/Fill a row/)
  await fail()
  expect(screen.getByRole('alert').textContent).toContain('could not be loaded')
  fireEvent.keyDown(document.activeElement, { key: 'Escape' })
  expect(screen.queryByRole('dialog')).toBeNull()
  act(() => void controls.request('help'))
  await arrive()
  expect(screen.getByRole('dialog').textContent).toContain('Here at last')
})
