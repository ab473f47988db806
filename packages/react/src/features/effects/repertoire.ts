import type { Rules } from '@blocks/core'
import { isWin } from '../../config/modes'
import type { GameState } from '../../runtime/store'
import type { Drawing } from './canvas'
import type { Gone } from './clears'
import { ENDING_MS } from './ending'
import { chevrons, flare, middleOf, shafts, wipeRings, wipeRows, wipeUp } from './lights'
import { RAINBOW, tintOfLevel, weightOf, type EventOf, type mannerOf } from './manner'
import { burst, confetti, crumble, fireworks, shatter } from './sparks'

/** What the canvas shows for each moment. */
export interface Repertoire {
  spin(lock: EventOf<'lock'>): Drawing[]
  /** Rows are full. It is left out if that would be one flash too many. */
  clear(clear: EventOf<'clear'>, rules: Rules): Drawing[]
  /** Those rows leave the well. */
  gone(gone: Gone): Drawing[]
  level(level: number): Drawing[]
  record(rules: Rules): Drawing[]
  /** A stage is complete. */
  win(rules: Rules): Drawing[]
  ending(state: GameState): Drawing[]
}

const filledCells = (rows: readonly string[]) =>
  rows.flatMap((row, y) => [...row].flatMap((tint, x) => (tint === '.' ? [] : { x, y, tint })))

const sparks: Repertoire = {
  spin: ({ cells, kind }) => [flare(cells, kind), burst(middleOf(cells), kind)],
  clear(clear, { width, height }) {
    if (clear.perfect) return [shafts(0, RAINBOW), ...fireworks(width, height)]
    return clear.lines >= 4 ? [shafts(clear.rows[0]!, clear.backToBack ? 'T' : 'I')] : []
  },
  gone({ clear, lock, cells }) {
    const weight = Math.min(4, weightOf(clear) + (clear.combo - 1) / 3)
    return [shatter(cells, middleOf(lock.cells).x, weight)]
  },
  level: (level) => [chevrons(tintOfLevel(level))],
  record: ({ width, height }) => [confetti(width, height, 'OOL')],
  win: ({ width, height }) => [confetti(width, height)],
  ending: ({ game: { rules }, snapshot }) =>
    isWin(rules, snapshot) ? sparks.win(rules) : [crumble(filledCells(snapshot.rows), rules.height, ENDING_MS * 0.8)],
}

/** The time of a wipe where the rules have no clear delay for it. */
const LEAST_WIPE_MS = 160

const centreOf = ({ width, height }: Rules) => ({ x: width / 2, y: height / 2 })

const wipes: Repertoire = {
  spin: ({ cells }) => [wipeRings(middleOf(cells), 1)],
  clear(clear, rules) {
    const rows = wipeRows(clear.rows, Math.max(LEAST_WIPE_MS, rules.lineClearDelayMs))
    if (clear.perfect) return [rows, wipeRings(centreOf(rules), 4)]
    return clear.lines >= 4 ? [rows, wipeRings({ x: rules.width / 2, y: clear.rows[1]! }, 2)] : [rows]
  },
  gone: () => [],
  level: () => [wipeUp()],
  record: (rules) => [wipeRings(centreOf(rules), 2)],
  win: (rules) => [wipeRings(centreOf(rules), 3)],
  ending: ({ game: { rules }, snapshot }) => (isWin(rules, snapshot) ? wipes.win(rules) : []),
}

export const REPERTOIRES: Partial<Record<ReturnType<typeof mannerOf>, Repertoire>> = { sparks, wipes }
