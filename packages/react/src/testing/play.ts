import { suggest } from '@blocks/core/bot'
import { act } from '@testing-library/react'
import { tap, wait } from './page'

/** Long enough for any preset's hard drop guard. */
const GUARD_MS = 200

/** Long enough after an ending for a key to count as meant. */
export const CALM_MS = 1000

/** The length of 3-2-1. */
export const COUNTDOWN_MS = 1200

/** Rows that an upright I in the last column clears, under one more that keeps the clear from being perfect. */
export const shaft = (rows) => 'G.........\n' + 'GGGGGGGGG.\n'.repeat(rows)

export const dropInShaft = () => tap('ArrowUp', ...Array(5).fill('ArrowRight'), 'Space')

function playUntil(game, isDone, actionsFor) {
  act(() => game.controls.start())
  for (let turn = 0; !isDone(game.snapshot()); turn++) {
    if (turn > 1000 || game.snapshot().status !== 'playing') throw new Error('The game did not get there.')
    wait(GUARD_MS)
    act(() => actionsFor(game.controls.getGame()).forEach((action) => game.controls.act(action)))
  }
}

/** Plays as the bot would, until the snapshot is as wanted. */
export const playWell = (game, isDone) => playUntil(game, isDone, (engine) => suggest(engine)?.actions ?? [])

/** Drops pieces where they enter: so many, or until the game is lost. */
export function dropPieces(game, count = Infinity) {
  const goal = game.snapshot().pieces + count
  playUntil(
    game,
    ({ over, pieces }) => over || pieces >= goal,
    () => ['hardDrop'],
  )
}

/** Ends a game after so many drops, and returns its score. */
export function endAfter(game, count) {
  dropPieces(game, count)
  act(() => game.controls.end())
  return game.snapshot().score
}
