import { BlocksMatch, useMatch } from '@blocks/react'
import { act } from '@testing-library/react'
import { all, part, show, wait } from './page'

/** The length of the count before a round. */
export const START_MS = 2100

/** Shows a match with the focus, and gives the handles that a host has on it. */
export function mountMatch(
  { children, ...props }: Record<string, never> = {},
  { as: Match = BlocksMatch, wrapper } = {},
) {
  let state
  function Handle() {
    state = useMatch()
    return null
  }
  const element = (changes?) => (
    <Match autoFocus seed="tuesday" {...props} {...changes}>
      {children}
      <Handle />
    </Match>
  )
  const { rerender, unmount } = show(element(), { wrapper })
  const snapshot = (seat) => state.match.games[seat].snapshot()
  return {
    state: () => state,
    snapshot,
    column: (seat) => Math.min(...snapshot(seat).active.cells.map(({ x }) => x)),
    /** Ends the round, with this seat as its loser. */
    lose: (seat) => act(() => state.match.games[seat].end()),
    update: (changes?) => rerender(element(changes)),
    unmount,
  }
}

export const matchStatus = () => part('match').dataset.status
export const seat = (index) => all(`[data-seat="${index}"]`)[0]
export const command = (name) => all(`[data-command=${name}]`)[0]

/** Presses the button that starts a round, and waits for the count. */
export function begin() {
  act(() => command('ready').click())
  wait(START_MS)
}
