import { suggest } from '@blocks/core/bot'
import { act } from '@testing-library/react'
import { all, click, wait } from './page'

/** The cells of a table in the statistics, row by row, without its head. */
export const table = (name) =>
  all(`[data-table=${name}] tbody tr`).map((row) => all('th, td', row).map((cell) => cell.textContent))

export function openStatistics() {
  click('Settings')
  click('Statistics')
}

/** A Sprint that a few pieces finish. */
export const SHORT_SPRINT = { mode: 'sprint', options: { goalLines: 10, width: 5 }, seed: 'a' }

/** Waits, and then finishes the game as the bot would, in no time. */
export function finishAfter(game, dawdleMs) {
  act(() => game.controls.start())
  wait(dawdleMs)
  act(() => {
    while (!game.snapshot().over)
      suggest(game.controls.getGame()).actions.forEach((action) => game.controls.act(action))
  })
}
