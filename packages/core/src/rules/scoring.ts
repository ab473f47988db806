import type { Spin } from './rotation'
import type { ByLevel, Rules, Scoring } from './types'

/** The counts of a game that decide what a clear pays. They include that clear, except for the level. */
interface Tally {
  readonly rules: Rules
  readonly level: number
  readonly lines: number
  readonly combo: number
  readonly chain: number
}

/** The entry for a level, stage or number of rows. The last stands for all later ones. */
export const entryFor = (table: ByLevel, level: number) => table[Math.min(level, table.length) - 1] ?? 0

/** The level that the lines have earned. */
export function levelFor({ rules: { levels }, level, lines }: Tally): number {
  return levels ? Math.max(level, Math.min(1 + Math.floor(lines / levels.lines), levels.max ?? Infinity)) : level
}

function basePoints(scoring: Scoring, lines: number, spin: Spin): number {
  const spinTable = spin === 'full' ? scoring.fullSpin : scoring.miniSpin
  if (spin !== 'none' && spinTable.length) return entryFor(spinTable, lines + 1)
  const further = Math.max(0, lines - scoring.rows.length)
  return entryFor(scoring.rows, lines) + further * scoring.furtherRow + lines * lines * scoring.rowsSquared
}

/** What one step of a clear pays, or a spin that cleared nothing. */
export function pointsFor(tally: Tally, lines: number, spin: Spin, backToBack?: boolean, perfect?: boolean): number {
  const { scoring } = tally.rules
  let points = basePoints(scoring, lines, spin) * (tally.chain || 1)
  if (backToBack) points = Math.floor((points * scoring.backToBackPercent) / 100)
  if (tally.chain === 1) points += scoring.combo * (tally.combo - 1)
  if (perfect) points += entryFor(scoring.perfect, lines) + (backToBack && lines >= 4 ? scoring.perfectBackToBack : 0)
  if (scoring.level === 'none') return points
  return points * (scoring.level === 'before' ? tally.level : levelFor(tally))
}
