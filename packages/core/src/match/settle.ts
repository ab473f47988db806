import * as controls from '../game/controls'
import { skipOwnInputs } from './recording'
import { placingsOf } from './placings'
import type { MatchState, Seat } from './state'

// What the games of a match do to each other. No listener is called here.

/** A game that was started, paused or resumed takes the others with it. */
export function followStatus(match: MatchState, { state: { status } }: Seat) {
  if (status === 'over' || status === match.status) return
  const playOn = match.status === 'ready' ? controls.start : controls.resume
  const change = status === 'paused' ? controls.pause : playOn
  for (const { state } of match.seats) change(state)
  match.status = status
  skipOwnInputs(match)
}

/** Follows an input, or a millisecond that every game has completed: delivers the attacks, and judges the endings. */
export function settle(match: MatchState) {
  if (!match.seats.some(concernsOthers)) return
  const ended = match.seats.filter(hasJustEnded)
  for (const { index } of ended) match.dispatcher.out(index)
  for (const seat of match.seats) deliverAttacks(match, seat)
  if (ended.length) judge(match)
  skipOwnInputs(match)
}

const concernsOthers = (seat: Seat) => hasJustEnded(seat) || seat.state.garbage!.outbox!.length > 0

const hasJustEnded = ({ state, isOut }: Seat) => state.over !== null && !isOut

function deliverAttacks(match: MatchState, { index: from, state }: Seat) {
  for (const rows of state.garbage!.outbox!.splice(0)) {
    const delivery = match.dispatcher.attack(from, rows)
    if (!delivery) continue
    for (const batch of delivery.batches) controls.receive(match.seats[delivery.to]!.state, batch)
    match.events?.push({ type: 'attack', timeMs: match.now, from, to: delivery.to, rows })
  }
}

function judge(match: MatchState) {
  const { seats, now: timeMs } = match
  const living = seats.filter(({ state }) => !state.over)
  const goalWasMet = seats.some(({ state }) => state.over?.reason === 'finished')
  if (goalWasMet) for (const { state } of living) controls.end(state)
  else if (living.length === 1) controls.finish(living[0]!.state)

  match.placings = placingsOf(match.games)
  const { winner, places } = match.placings
  for (const seat of seats.filter(hasJustEnded)) {
    seat.isOut = true
    if (seat.index !== winner) match.events?.push({ type: 'out', timeMs, seat: seat.index, place: places[seat.index]! })
  }
  if (places.includes(null)) return
  match.status = 'over'
  match.events?.push({ type: 'matchOver', timeMs, winner, places })
}
