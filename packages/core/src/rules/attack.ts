import type { Spin } from './rotation'
import { entryFor } from './scoring'
import type { Attack } from './types'

/** One step of a clear, as its event describes it. */
interface Clear {
  readonly lines: number
  readonly spin: Spin
  readonly backToBack: boolean
  readonly combo: number
  readonly chain: number
  readonly perfect: boolean
}

function listedRows(attack: Attack, lines: number, spin: Spin): number {
  const plain = entryFor(attack.rows, lines)
  if (spin === 'mini') return Math.max(plain, entryFor(attack.miniSpin, lines))
  return spin === 'full' && attack.fullSpin.length ? entryFor(attack.fullSpin, lines) : plain
}

/** The rows of garbage that one step of a clear makes, before any are spent on cancelling. */
export function attackFor(attack: Attack, { lines, spin, backToBack, combo, chain, perfect }: Clear): number {
  const bonus = chain > 1 ? chain - 1 : (backToBack ? attack.backToBack : 0) + entryFor(attack.combo, combo)
  const rows = listedRows(attack, lines, spin) + bonus
  return perfect ? Math.max(rows, attack.perfect) : rows
}
