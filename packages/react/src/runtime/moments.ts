import { isRace } from '@blocks/core'
import { together, type Stop } from '../base/signal'
import { isStudy } from '../config/modes'
import type { Runtime } from './runtime'
import { pendingRows, type GameState } from './store'

// What matters to a player, and is seen or heard, though no event of their game tells of it.

/** The stack and what is about to rise under it reach this near to the top. */
const DANGER_ROWS = 4

export function isInDanger(state: GameState) {
  const { rows, height, over } = state.snapshot
  const row = rows[Math.max(0, height - DANGER_ROWS - pendingRows(state))]!
  return !over && /[^.]/.test(row) && !isStudy(state.game.rules)
}

/** Hears the stack come into danger in play. */
export const onDanger = ({ store }: Runtime, listener: () => void): Stop =>
  store.subscribe((state, before) => {
    const isPlayedOn = state.game === before.game && before.snapshot.status === 'playing'
    if (isPlayedOn && isInDanger(state) && !isInDanger(before)) listener()
  })

/** Hears the score pass the player's best. A race is won by its time, so it has no such moment. */
export const onRecord = ({ store }: Runtime, listener: () => void): Stop =>
  store.subscribe(({ game, snapshot, standing }, before) => {
    const best = standing.best?.score
    if (!best || game !== before.game || snapshot.over) return
    if (before.snapshot.score <= best && snapshot.score > best && !isRace(game.rules)) listener()
  })

/** Hears any other seat at the table top out. */
export function onKnockOut({ session, seat }: Runtime, listener: () => void): Stop {
  const listen = () =>
    together(
      ...session.seats
        .filter((other) => other !== seat)
        .map((rival) => rival.on((event) => event.type === 'gameOver' && event.reason.endsWith('-out') && listener())),
    )
  let stop = listen()
  // Each round may have other players.
  const stopFollowing = session.onPlay(() => {
    stop()
    stop = listen()
  })
  return together(stopFollowing, () => stop())
}
