import { refuse } from '../errors'
import { jump, nextDue } from '../game/timers'
import { settle } from './settle'
import type { MatchState, Seat } from './state'
import { completeCall, tellEvents } from './telling'

/** Whole milliseconds until a game's timer has an effect or a pilot has a turn, or Infinity. */
export function nextDueOf({ seats, now }: MatchState): number {
  let due = Infinity
  for (const { state, turnAt } of seats) if (!state.over) due = Math.min(due, nextDue(state), turnAt - now)
  return due
}

const canRun = ({ status, waiting }: MatchState) => status === 'playing' && !waiting

function waitFor(match: MatchState, seat: Seat, ready: Promise<unknown>) {
  match.waiting = ready
    .then(
      () => void (seat.turnAt = match.now),
      (error: unknown) => void match.listeners.thrown.push(error),
    )
    .then(() => void (match.waiting = null))
}

/** A pilot that throws, or whose promise is rejected, has no more turns. */
function takeTurn(match: MatchState, seat: Seat) {
  seat.turnAt = Infinity
  try {
    const next = seat.pilot!.play()
    if (next instanceof Promise) waitFor(match, seat, next)
    else if (typeof next === 'number' && next >= 0) seat.turnAt = match.now + Math.max(1, Math.ceil(next))
    else refuse('invalid-time', "What a driver's play returns", 'milliseconds or a promise', next)
  } catch (error) {
    match.listeners.thrown.push(error)
  }
}

function takeTurns(match: MatchState) {
  for (const seat of match.seats) {
    if (seat.turnAt <= match.now && !seat.state.over && canRun(match)) takeTurn(match, seat)
  }
}

/** Goes on to the next millisecond in which something is due, or `atMostMs` on. Returns how far that was. */
export function step(match: MatchState, atMostMs: number): number {
  const ms = Math.min(atMostMs, nextDueOf(match))
  for (const { state } of match.seats) if (!state.over) jump(state, ms)
  match.now += ms
  settle(match)
  return ms
}

/** Plays whole milliseconds, and returns how many were left when the clock stopped. */
export function run(match: MatchState, wholeMs: number): number {
  let left = wholeMs
  match.advancing++
  // A turn is left over from the last call if a wait or a pause came before it.
  takeTurns(match)
  while (left > 0 && canRun(match)) {
    left -= step(match, left)
    tellEvents(match)
    takeTurns(match)
  }
  match.advancing--
  // Time that comes after a pause or an ending is no part of the match, down to its last fraction.
  if (match.status !== 'playing') match.carryUs = 0
  completeCall(match)
  return left
}
