import { stateOf } from '../game/game'
import { completeCall, createListeners, deliverEvents, listenToEvents } from '../game/listeners'
import { checkTime, takeWholeMs } from '../game/time'
import type { Game } from '../game/types'
import type { Playhead } from '../replay/playhead'
import type { MatchEvent, MatchSnapshot } from './types'

/** A place in the replay of a match that moves forward. To seek, take a new one from the playback. */
export interface MatchPlayhead extends Omit<Playhead, 'game'> {
  /** One game for each seat, which has its events as it first did. Listen to them and read them. */
  readonly games: readonly Game[]
  /** The match at this place. */
  snapshot(): MatchSnapshot
  /** Listens to the match's events as they are passed, and returns the function that stops. */
  on(listener: (event: MatchEvent) => void): () => void
}

/** Keeps the playheads of the seats in step. `story` is all of the match's events, in order of time. */
export function createMatchPlayhead(
  seats: readonly Playhead[],
  story: readonly MatchEvent[],
  result: MatchSnapshot,
): MatchPlayhead {
  const games = seats.map(({ game }) => game)
  const now = Math.max(...seats.map((seat) => seat.timeMs()))
  const place = { now, carryUs: 0, revision: 0, events: null as MatchEvent[] | null }
  const listeners = createListeners<MatchEvent>()
  let told = story.filter(({ timeMs }) => timeMs <= now).length
  let latest: MatchSnapshot | undefined

  // The seats are only ever advanced by whole milliseconds, and each event of a match comes with one of a game.
  const nextDue = () => Math.min(...seats.map((seat) => seat.dueIn() ?? Infinity))

  return {
    games,
    advance(ms) {
      checkTime(ms, 'ms')
      const target = Math.min(result.timeMs, place.now + takeWholeMs(place, ms))
      while (place.now < target) {
        const step = Math.min(target - place.now, Math.max(1, Math.ceil(nextDue())))
        place.now += step
        for (const seat of seats) seat.advance(step)
        for (; told < story.length && story[told]!.timeMs <= place.now; told++) place.events?.push(story[told]!)
        deliverEvents(listeners, place)
      }
      completeCall(listeners, place)
    },
    dueIn: () => (place.now < result.timeMs ? Math.max(0, nextDue() - place.carryUs / 1000) : null),
    timeMs: () => place.now,
    snapshot() {
      if (place.now === result.timeMs) return result
      if (latest?.timeMs === place.now) return latest
      const places = games.map((game, seat) => (stateOf(game).over ? result.places[seat]! : null))
      latest = { status: 'playing', timeMs: place.now, winner: null, places }
      return latest
    },
    on: (listener) => listenToEvents(listeners, place, listener),
  }
}
