import { BlocksError } from '../../errors'
import { ACTIONS } from '../../game/actions'
import { createGame, stateOf } from '../../game/game'
import {
  argumentOf,
  batchOf,
  CHARGE,
  codeOf,
  END,
  HANDLING,
  inputsOf,
  PAUSE,
  RECEIVE,
  START,
  timeOf,
} from '../../game/input-log'
import type { Game, GarbageBatch } from '../../game/types'
import { giveInput } from '../../replay/inputs'
import { advanceTo } from '../../replay/restore'
import type { Rules } from '../../rules/types'
import {
  GARBAGE_LEEWAY_MS,
  INHUMAN_PACE,
  INPUT_ALLOWANCE,
  MAX_AHEAD_MS,
  MAX_BEHIND_MS,
  ROUND_LIMIT_MS,
} from '../limits'
import type { ForfeitReason, Stretch } from '../messages'

/** The server's copy of one player's game. All times are those of the round. */
export interface Seat {
  readonly index: number
  readonly game: Game
  /** What the player's inputs must carry. Null while the server plays the game, and once the server has ended it. */
  epoch: number | null
  takenOverAt: number
  /** Garbage that was issued to the player, and has not yet come back as an input. Oldest first. */
  readonly owed: { readonly batch: GarbageBatch; readonly issuedAt: number }[]
  /** The times of the latest locks, as many as it takes to judge the pace. */
  readonly locks: number[]
  wasTooFast: boolean
  inputCount: number
  /** How much of the game the other clients have been sent. */
  relayed: { count: number; timeMs: number }
}

export function createSeat(index: number, rules: Rules, seed: string): Seat {
  const game = createGame({ rules, seed, record: true })
  game.start()
  const seat: Seat = {
    index,
    game,
    epoch: null,
    takenOverAt: 0,
    owed: [],
    locks: [],
    wasTooFast: false,
    inputCount: 0,
    relayed: { count: stateOf(game).log!.length, timeMs: 0 },
  }
  game.on(({ type, timeMs }) => type === 'lock' && noteLock(seat, timeMs))
  return seat
}

function noteLock(seat: Seat, timeMs: number) {
  if (seat.locks.push(timeMs) < INHUMAN_PACE.pieces) return
  if (timeMs - seat.locks.shift()! <= INHUMAN_PACE.withinMs) seat.wasTooFast = true
}

export const timeIn = (seat: Seat) => stateOf(seat.game).now
export const isOver = (seat: Seat) => stateOf(seat.game).over !== null

/** The game from its input number `from` on. */
export const stretchOf = (seat: Seat, from = 0): Stretch => ({
  inputs: inputsOf(stateOf(seat.game).log!, from),
  timeMs: timeIn(seat),
})

/** What is wrong with a player's input, if anything. The garbage that it receives is owed no more. */
function judgeInput(seat: Seat, input: number): ForfeitReason | null {
  const code = codeOf(input)
  if (code === PAUSE) return 'pause'
  if (code !== RECEIVE) return code < START || code === END || code === CHARGE || code === HANDLING ? null : 'nonsense'
  const { rows, hole } = batchOf(argumentOf(input))
  const issued = seat.owed.shift()?.batch
  return issued?.rows === rows && issued.hole === hole ? null : 'garbage'
}

function playInput(seat: Seat, input: number): ForfeitReason | null {
  const fault = judgeInput(seat, input)
  if (fault) return fault
  try {
    giveInput(seat.game, input)
  } catch (error) {
    if (error instanceof BlocksError) return 'nonsense'
    throw error
  }
  return seat.wasTooFast ? 'pace' : null
}

/** Advances a game, but not past the time by which it must have its garbage. Returns whether that stopped it. */
function advanceUnlessOverdue(seat: Seat, timeMs: number): boolean {
  const dueMs = Math.floor(seat.owed[0]?.issuedAt ?? Infinity) + GARBAGE_LEEWAY_MS
  advanceTo(seat.game, Math.max(timeIn(seat), Math.min(timeMs, dueMs)))
  return timeMs > dueMs
}

/**
 * Plays what a player has sent, at the server's time `now`. It stops at the first thing that forfeits the round, or where
 * garbage is `overdue`. That forfeits nothing, as a stalled connection looks just like a client that sits on its garbage.
 */
export function playStretch(seat: Seat, { inputs, timeMs }: Stretch, now: number): ForfeitReason | 'overdue' | null {
  if (timeMs > now + MAX_AHEAD_MS) return 'ahead'
  if (timeMs < timeIn(seat) || timeMs > ROUND_LIMIT_MS) return 'nonsense'
  seat.inputCount += inputs.length
  if (seat.inputCount > INPUT_ALLOWANCE.atOnce + (INPUT_ALLOWANCE.perSecond * timeMs) / 1000) return 'flood'
  for (const input of inputs) {
    if (timeOf(input) < timeIn(seat) || timeOf(input) > timeMs) return 'nonsense'
    if (advanceUnlessOverdue(seat, timeOf(input))) return 'overdue'
    if (isOver(seat)) return null
    const fault = playInput(seat, input)
    if (fault) return fault
  }
  return advanceUnlessOverdue(seat, timeMs) ? 'overdue' : null
}

export function isLate(seat: Seat, now: number): boolean {
  const oldestOwedAt = seat.owed[0]?.issuedAt ?? now
  return Math.min(now, ROUND_LIMIT_MS) - timeIn(seat) > MAX_BEHIND_MS || now - oldestOwedAt > MAX_BEHIND_MS
}

/** From here on the server plays the game, with no keys down and all of its garbage received. */
export function takeOver(seat: Seat, now: number) {
  seat.epoch = null
  seat.takenOverAt = now
  for (const action of ACTIONS) seat.game.release(action)
  for (const { batch } of seat.owed.splice(0)) seat.game.receive(batch)
}

/** Brings a game that the server plays up to the server's time. */
export function playOn(seat: Seat, now: number) {
  advanceTo(seat.game, Math.max(timeIn(seat), Math.min(Math.floor(now), ROUND_LIMIT_MS)))
}
