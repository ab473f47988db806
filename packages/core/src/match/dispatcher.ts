import { MAX_BATCH_ROWS } from '../game/garbage'
import type { GarbageBatch } from '../game/types'
import { below, createRandom } from '../random'
import type { Rules } from '../rules/types'
import { HOLE_STREAM } from './seeds'

export interface Delivery {
  readonly to: number
  readonly batches: readonly GarbageBatch[]
}

/** One call to a dispatcher. */
export interface Dispatch {
  readonly call: 'attack' | 'out' | 'forfeit'
  readonly seat: number
}

/** Decides where each attack goes, and where its hole is. The same calls in the same order give the same answers. */
export interface Dispatcher {
  /** Null if nobody else is left. */
  attack(seat: number, rows: number): Delivery | null
  /** The seat's game has ended, so it is a target no more. */
  out(seat: number): void
  /** As `out`, for a player who is put out of the round. */
  forfeit(seat: number): void
  readonly forfeits: readonly number[]
  /** The calls so far, without those that changed nothing. */
  readonly order: readonly Dispatch[]
}

export function createDispatcher(rules: Rules, seed: string, seatCount: number): Dispatcher {
  const holes = createRandom(seed, HOLE_STREAM)
  const lastTargets = Array.from({ length: seatCount }, (_, seat) => seat)
  const living = lastTargets.map(() => true)
  const forfeits: number[] = []
  const order: Dispatch[] = []

  function nextTarget(attacker: number): number | null {
    for (let step = 1; step <= seatCount; step++) {
      const seat = (lastTargets[attacker]! + step) % seatCount
      if (seat !== attacker && living[seat]) return seat
    }
    return null
  }

  return {
    attack(seat, rows) {
      order.push({ call: 'attack', seat })
      const to = nextTarget(seat)
      if (to === null) return null
      lastTargets[seat] = to
      const hole = below(holes, rules.width)
      const batches: GarbageBatch[] = []
      for (let left = rows; left > 0; left -= MAX_BATCH_ROWS)
        batches.push({ rows: Math.min(left, MAX_BATCH_ROWS), hole })
      return { to, batches }
    },
    out(seat) {
      if (living[seat]) order.push({ call: 'out', seat })
      living[seat] = false
    },
    forfeit(seat) {
      if (forfeits.includes(seat)) return
      order.push({ call: 'forfeit', seat })
      living[seat] = false
      forfeits.push(seat)
    },
    forfeits,
    order,
  }
}
