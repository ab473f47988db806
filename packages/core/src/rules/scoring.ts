import type { Spin } from './rotation'
import type { ByLevel, Rules } from './types'

/** The counts of a game that decide what a clear pays. They include that clear, except for the level. */
interface Tally {
  readonly rules: Rules
  readonly level: number
  readonly lines: number
  readonly combo: number
  readonly chain: number
}

/** The entry for a level, stage or number of rows, from 1. The last stands for all later ones; with none it is 0. */
export function entryFor(table: ByLevel, level: number): number {
  const count = Math.min(level, table.length)
  return count > 0 ? table[count - 1]! : 0
}

/** The level that the lines have earned. */
export function levelFor({ rules: { levels, startLevel }, level, lines }: Tally): number {
  if (!levels) return level
  const { first } = levels
  const earned = 1 + (first ? startLevel : 0) + Math.floor((lines - (first ?? 0)) / levels.lines)
  return Math.max(level, Math.min(earned, levels.max ?? earned))
}

/** Whether a piece falls all the way at once at that level. */
export const fallsAtOnce = ({ gravityMs }: Rules, level: number) => gravityMs !== null && !entryFor(gravityMs, level)

function basePoints({ scoring, allSpins }: Rules, lines: number, spin: Spin): number {
  const further = Math.max(0, lines - scoring.rows.length)
  const plain = entryFor(scoring.rows, lines) + further * scoring.furtherRow + lines * lines * scoring.rowsSquared
  const spinTable = spin === 'full' ? scoring.fullSpin : scoring.miniSpin
  if (spin === 'none' || !spinTable.length) return plain
  const points = entryFor(spinTable, lines + 1)
  // With all spins, a mini can clear more rows than its table was made for.
  return spin === 'mini' && allSpins ? Math.max(points, plain) : points
}

/** What one step of a clear pays, or a spin that cleared nothing. */
export function pointsFor(tally: Tally, lines: number, spin: Spin, backToBack?: boolean, perfect?: boolean): number {
  const { scoring } = tally.rules
  let points = basePoints(tally.rules, lines, spin) * Math.max(1, tally.chain)
  if (backToBack) points = Math.floor((points * scoring.backToBackPercent) / 100)
  if (tally.chain === 1) points += scoring.combo * (tally.combo - 1)
  if (perfect) points += entryFor(scoring.perfect, lines) + (backToBack && lines >= 4 ? scoring.perfectBackToBack : 0)
  if (scoring.level === 'none') return points
  return points * (scoring.level === 'before' ? tally.level : levelFor(tally))
}
