import { cellsAbove, raiseGarbageRow } from '../board'
import { BlocksError } from '../errors'
import type { Rules } from '../rules/types'
import { object, read, whole } from '../schema'
import { endGame } from './entry'
import { addBatch, createPending, nextReadyAt, takeRow, type Pending } from './pending'
import type { State } from './state'
import type { GarbageBatch } from './types'

export const MAX_BATCH_ROWS = 40

/** A game's garbage, under rules with `attack`. The three counts are totals. */
export interface Garbage {
  readonly pending: Pending
  attack: number
  sent: number
  risen: number
  /** The rows of each attack that a match has yet to deliver. Null outside a match. */
  outbox: number[] | null
}

export const createGarbage = (): Garbage => ({ pending: createPending(), attack: 0, sent: 0, risen: 0, outbox: null })

export const cloneGarbage = ({ pending, attack, sent, risen }: Garbage): Garbage => ({
  pending: { ...pending },
  attack,
  sent,
  risen,
  outbox: null,
})

export function checkBatch(rules: Rules, batch: GarbageBatch): GarbageBatch {
  if (!rules.attack) {
    const message = 'receive needs rules that have attack, such as versusRules() from @blocks/core/match.'
    throw new BlocksError('invalid-rules', message, { field: 'attack' })
  }
  const schema = object<GarbageBatch>({ rows: whole(1, MAX_BATCH_ROWS), hole: whole(0, rules.width - 1) })
  return read(schema, batch, 'batch', 'invalid-argument')
}

export function addPending(state: State, { rows, hole }: GarbageBatch) {
  addBatch(state.garbage!.pending, { rows, hole, readyAt: state.now + state.rules.attack!.delayMs })
  state.revision++
  markReady(state)
}

/** Marks the batches whose delay has passed. */
export function markReady(state: State) {
  const { pending } = state.garbage!
  while (nextReadyAt(pending) <= state.now) {
    pending.readyEnd++
    state.revision++
  }
}

/** Spends the rows that a clear made on cancelling what is pending, and sends the rest. */
export function launchAttack(state: State, made: number) {
  if (!made) return
  const garbage = state.garbage!
  const { pending } = garbage
  let cancelled = 0
  for (; cancelled < made && pending.first < pending.end; cancelled++) takeRow(pending)
  const rows = made - cancelled
  garbage.attack += made
  garbage.sent += rows
  if (rows) garbage.outbox?.push(rows)
  state.events?.push({ type: 'attack', timeMs: state.now, rows, cancelled })
}

/** Raises the rows that are ready, up to the cap. The game ends if one of them finds no room. */
export function raiseGarbage(state: State) {
  const { board, rules } = state
  const garbage = state.garbage!
  const { pending } = garbage
  let rows = 0
  const moreToRise = () => rows < rules.attack!.cap && pending.first < pending.readyEnd
  while (moreToRise() && raiseGarbageRow(board, pending.batches[pending.first]!.hole)) {
    takeRow(pending)
    rows++
  }
  garbage.risen += rows
  if (rows) state.events?.push({ type: 'garbage', timeMs: state.now, rows })
  if (moreToRise()) endGame(state, 'top-out', cellsAbove(board, rules.height))
}
