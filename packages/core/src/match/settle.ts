import * as controls from '../game/controls'
import { skipOwnInputs } from './recording'
import { standingsOf } from './standings'
import { revisionOf, type MatchState, type Seat } from './state'

// What the games of a match do to each other. No listener is called here.

/** A game that was started, paused or resumed takes the others with it. */
export function followStatus(match: MatchState, { state: { status } }: Seat) {
  if (status === 'over' || status === match.status) return
  const playOn = match.status === 'ready' ? controls.start : controls.resume
  const change = status === 'paused' ? controls.pause : playOn
  for (const { state } of match.seats) change(state)
  match.status = status
}

/** Follows an input, or a millisecond that every game has completed: delivers the attacks, and judges the endings. */
export function settle(match: MatchState) {
  const anyEnded = match.seats.some(hasJustEnded)
  if (anyEnded) for (const { index } of match.seats.filter(hasJustEnded)) match.dispatcher.out(index)
  for (const seat of match.seats) deliverAttacks(match, seat)
  if (anyEnded) judge(match)
  if (match.recording) skipOwnInputs(match.recording, match.seats)
  match.revision = revisionOf(match.seats)
}

const hasJustEnded = ({ state, isOut }: Seat) => state.over !== null && !isOut

function deliverAttacks(match: MatchState, { index: from, state }: Seat) {
  const outbox = state.garbage!.outbox!
  if (!outbox.length) return
  for (const rows of outbox.splice(0)) {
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

  match.standings = standingsOf(match.games)
  const { winner, places } = match.standings
  for (const seat of seats.filter(hasJustEnded)) {
    seat.isOut = true
    if (seat.index !== winner) match.events?.push({ type: 'out', timeMs, seat: seat.index, place: places[seat.index]! })
  }
  if (places.includes(null)) return
  match.status = 'over'
  match.events?.push({ type: 'matchOver', timeMs, winner, places })
}
