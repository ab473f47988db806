import type { Spin } from './rotation'
import type { ByLevel, Rules, Scoring } from './types'

/** One step of a clear, or a spin that cleared nothing. */
export interface Feat {
  readonly lines: number
  readonly spin: Spin
  readonly backToBack: boolean
  readonly combo: number
  readonly chain: number
  readonly perfect: boolean
}

/** The entry for a level, stage or number of rows. The last stands for all later ones. */
export const entryFor = (table: ByLevel, level: number) => table[Math.min(level, table.length) - 1] ?? 0

export function levelFor({ levels, startLevel }: Rules, lines: number): number {
  const earned = levels ? Math.min(1 + Math.floor(lines / levels.lines), levels.max ?? Infinity) : 1
  return Math.max(startLevel, earned)
}

function basePoints(scoring: Scoring, lines: number, spin: Spin): number {
  const spinTable = spin === 'full' ? scoring.fullSpin : scoring.miniSpin
  if (spin !== 'none' && spinTable.length) return entryFor(spinTable, lines + 1)
  const further = Math.max(0, lines - scoring.rows.length)
  return entryFor(scoring.rows, lines) + further * scoring.furtherRow + lines * lines * scoring.rowsSquared
}

export function pointsFor(scoring: Scoring, feat: Feat, levelBefore: number, levelAfter: number): number {
  const { lines, backToBack } = feat
  let points = basePoints(scoring, lines, feat.spin) * feat.chain
  if (backToBack) points = Math.floor((points * scoring.backToBackPercent) / 100)
  if (lines && feat.chain === 1) points += scoring.combo * (feat.combo - 1)
  if (feat.perfect) {
    points += entryFor(scoring.perfect, lines) + (backToBack && lines >= 4 ? scoring.perfectBackToBack : 0)
  }
  if (scoring.level === 'none') return points
  return points * (scoring.level === 'before' ? levelBefore : levelAfter)
}
