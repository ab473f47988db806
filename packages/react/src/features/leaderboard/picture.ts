import type { Snapshot } from '@blocks/core'

const MAX_ROWS = 5
/** More squares than this wrap in a chat on a phone. */
const MAX_COLUMNS = 12

const SQUARES: Record<string, string> = { '.': '⬛', I: '🟦', O: '🟨', T: '🟪', S: '🟩', Z: '🟥', L: '🟧', J: '🟫' }

/** The top of the stack that a game ended with, in emoji squares. It does not tell the order of the pieces. */
export function pictureOf({ rows, width }: Pick<Snapshot, 'rows' | 'width'>): string[] {
  const left = Math.max(0, Math.floor((width - MAX_COLUMNS) / 2))
  // A snapshot's rows count from the floor.
  const height = Math.max(1, ...rows.map((row, y) => (/[^.]/.test(row) ? y + 1 : 0)))
  return rows
    .slice(0, height)
    .slice(-MAX_ROWS)
    .reverse()
    .map((row) => [...row.slice(left, left + MAX_COLUMNS)].map((cell) => SQUARES[cell] ?? '⬜').join(''))
}
