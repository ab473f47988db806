import { versusRules } from '../../match/versus-rules'
import { attackFor } from '../../rules/attack'
import type { Spin } from '../../rules/rotation'
import type { Rules } from '../../rules/types'
import { pieceTables, type PieceTable } from './pieces'

/** A game's rules, as tables that the search reads quickly. */
export interface Arena {
  readonly height: number
  readonly entersAbove: boolean
  /** The most rows that the middle columns, and the others, may hold without risk of ending the game. */
  readonly middleLimit: number
  readonly sideLimit: number
  readonly pieces: readonly PieceTable[]
  /** The attack of a clear, by its spin and then its lines. */
  readonly clearAttack: readonly Int32Array[]
  readonly comboAttack: readonly number[]
  readonly backToBackAttack: number
  readonly perfectAttack: number
  /** The most rows that rise at once. */
  readonly cap: number
}

const SPINS = ['none', 'mini', 'full'] as const

function build(rules: Rules): Arena {
  // What attacks well scores well too, so without a table of their own the rules get the usual one.
  const attack = rules.attack ?? versusRules().attack!
  const attackOf = (spin: Spin, lines: number) =>
    attackFor({ ...attack, combo: [] }, { lines, spin, backToBack: false, combo: 1, chain: 1, perfect: false })
  const entersAbove = rules.entry === 'above'
  return {
    height: rules.height,
    entersAbove,
    middleLimit: entersAbove ? rules.height : rules.height - 2,
    sideLimit: rules.lockOut === 'any-cell' ? rules.height : rules.height + 2,
    pieces: pieceTables(rules),
    clearAttack: SPINS.map((spin) => Int32Array.from([0, 1, 2, 3, 4], (lines) => attackOf(spin, lines))),
    comboAttack: attack.combo,
    backToBackAttack: attack.backToBack,
    perfectAttack: attack.perfect,
    cap: attack.cap,
  }
}

const built = /* @__PURE__ */ new WeakMap<Rules, Arena>()

export function arenaOf(rules: Rules): Arena {
  if (!built.has(rules)) built.set(rules, build(rules))
  return built.get(rules)!
}
