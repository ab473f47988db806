import { finish } from '../game/controls'
import { insideOf, stateOf } from '../game/game'
import type { Game } from '../game/types'
import type { MatchSnapshot } from './types'

export type Placings = Pick<MatchSnapshot, 'winner' | 'places'>

/** How a seat has fared, from the worst to the best. */
const enum Fate {
  Forfeited,
  Out,
  Living,
  Finished,
}

function fateOf(game: Game, forfeited: boolean): Fate {
  const { over } = stateOf(game)
  if (forfeited) return Fate.Forfeited
  if (!over) return Fate.Living
  return over.reason === 'finished' ? Fate.Finished : Fate.Out
}

/**
 * The places that games have earned, by their own clocks: the first to finish is ahead, then the last to go out, and
 * those who forfeit are behind all others. There is no winner until every game is over.
 */
export function placingsOf(games: readonly Game[], forfeits: readonly number[] = []): Placings {
  const fates = games.map((game, seat) => ({ fate: fateOf(game, forfeits.includes(seat)), now: stateOf(game).now }))
  // Online, the others hear of a finish a little later, and what they play meanwhile counts for nothing.
  const wonAt = Math.min(...fates.flatMap(({ fate, now }) => (fate === Fate.Finished ? now : [])))
  const seats = fates.map(({ fate, now }) => ({
    fate,
    merit: fate === Fate.Finished ? -now : fate === Fate.Out ? Math.min(now, wonAt) : now,
  }))
  const places = seats.map(({ fate, merit }) => {
    if (fate === Fate.Living) return null
    return 1 + seats.filter((other) => other.fate > fate || (other.fate === fate && other.merit > merit)).length
  })
  const first = places.indexOf(1)
  const isWon = !places.includes(null) && first === places.lastIndexOf(1) && !forfeits.includes(first)
  return { winner: isWon ? first : null, places }
}

/** Ends the last living player's game with `finished`, as a recorded input. */
export function crown(game: Game) {
  const { state, complete } = insideOf(game)
  finish(state)
  complete()
}
