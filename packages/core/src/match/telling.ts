import { deliverChange, deliverEvents } from '../game/listeners'
import { revisionOf, type MatchState, type Seat } from './state'

// Listeners hear of a game only once the whole match has settled, so whatever they then do can be replayed.

const seatHasEvents = ({ state }: Seat) => state.events?.length
const hasEvents = ({ seats, events }: MatchState) => events?.length || seats.some(seatHasEvents)

/** The games' events in seat order, then the match's, until the listeners cause no more. */
export function tellEvents(match: MatchState) {
  if (match.telling || !hasEvents(match)) return
  match.telling = true
  while (hasEvents(match)) {
    for (const { listeners, state } of match.seats) deliverEvents(listeners, state)
    deliverEvents(match.listeners, match)
  }
  match.telling = false
}

/** Returns whether anyone was told. */
function tellChanges(match: MatchState): boolean {
  match.telling = true
  match.revision = revisionOf(match.seats)
  let told = false
  for (const { listeners, state } of match.seats) if (deliverChange(listeners, state)) told = true
  if (deliverChange(match.listeners, match)) told = true
  match.telling = false
  return told
}

function dismissPilots({ seats, listeners }: MatchState) {
  for (const seat of seats) {
    const { pilot } = seat
    if (!pilot || !seat.isOut) continue
    seat.pilot = null
    try {
      pilot.leave?.()
    } catch (error) {
      listeners.thrown.push(error)
    }
  }
}

function throwFirstError({ seats, listeners }: MatchState) {
  if (!listeners.thrown.length && !seats.some((seat) => seat.listeners.thrown.length)) return
  const errors = [...seats.flatMap((seat) => seat.listeners.thrown.splice(0)), ...listeners.thrown.splice(0)]
  throw errors[0]
}

/**
 * Ends a call to the match or one of its games: the events, then one word of the change, then the first error that a
 * listener or a driver threw. A call from inside another leaves all but the events to that one.
 */
export function completeCall(match: MatchState) {
  tellEvents(match)
  if (match.telling || match.advancing) return
  while (tellChanges(match)) tellEvents(match)
  dismissPilots(match)
  throwFirstError(match)
}
