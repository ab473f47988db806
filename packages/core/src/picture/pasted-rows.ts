import { BlocksError, describe, refuse } from '../errors'

const MAX_TEXT = 20_000

/** The signs that people draw stacks with. The emoji have the usual colours of the pieces; blue has to serve for J too. */
// prettier-ignore
const SIGNS: Record<string, string> = {
  '⬛': '.', '⬜': 'G', '🟫': 'G', '🟥': 'Z', '🟧': 'L', '🟨': 'O', '🟩': 'S', '🟦': 'I', '🟪': 'T',
  '□': '.', '■': 'G', '·': '.', '・': '.', '。': '.', _: '.', 0: '.', '#': 'G',
}

const GAP = /[._0⬛□·・。]/
/** A line that only draws the floor or the lid of a well, or fences a block of code. */
const BORDER = /^(?:[-+=─-╿]{4,}|[`~]{3,}\w*)$/
/** A row between two walls. */
const WALLED = /^[|│┃║]([^|│┃║]*)[|│┃║]$/
/** What stands between rows that share a line, as they do once HTML has been minified, or between spaced cells. */
const BETWEEN = /[\s,;/"'`|│┃║\p{Pi}\p{Pf}]+/u

function fail(line: number, fault: string): never {
  throw new BlocksError('invalid-board', `board line ${line} ${fault}.`, { field: 'board' })
}

function rowsOfLine(line: string, number: number, hasGapSign: boolean): string[] {
  const walled = WALLED.exec(line)?.[1]
  if (walled !== undefined && !hasGapSign) return [walled.replace(/\s/g, '.')]
  if (!hasGapSign && /\S\s{2,}\S/.test(line)) fail(number, 'has spaces between its cells; use . for an empty cell')
  const parts = line.split(BETWEEN).filter((part) => part && !BORDER.test(part))
  const isSpacedOut = parts.length > 1 && parts.every((part) => [...part].length === 1)
  return isSpacedOut ? [parts.join('')] : parts
}

function cellOf(sign: string, line: number): string {
  // Only a to z: `toUpperCase` alone would turn ß into SS.
  if (/[a-z.]/i.test(sign)) return sign.toUpperCase()
  return SIGNS[sign] ?? fail(line, `has ${describe(sign)}; use . for empty, G for garbage, or a piece's letter`)
}

/** The rows of a picture as people paste it, floor first, in dots and capital letters. They may be full. */
export function readPastedRows(text: unknown): string[] {
  if (typeof text !== 'string' || text.length > MAX_TEXT) {
    refuse('invalid-board', 'board', `text of up to ${MAX_TEXT} characters`, text)
  }
  // This turns full-width letters into plain ones, and the … that a word processor makes back into three cells.
  let plain = text.normalize('NFKC').replace(/[\p{Cf}\p{VS}]/gu, '')
  // Without black squares, the white ones are the background.
  if (!plain.includes('⬛')) plain = plain.replaceAll('⬜', '.')
  const hasGapSign = GAP.test(plain)
  const rows: string[] = []
  for (const [index, quoted] of plain
    .trim()
    .split(/\r\n?|[\n\u2028\u2029]/)
    .entries()) {
    const line = quoted.replace(/^[\s>]+/, '').trim()
    // The files of solution-finder start with the number of lines to clear.
    if (BORDER.test(line) || (!index && /^[1-9]\d?$/.test(line))) continue
    for (const signs of rowsOfLine(line, index + 1, hasGapSign)) {
      const row = [...signs].map((sign) => cellOf(sign, index + 1)).join('')
      const width = (rows[0] ?? row).length
      if (row.length !== width) fail(index + 1, `has a row of ${row.length} cells, but the first has ${width}`)
      rows.push(row)
    }
  }
  return rows.reverse()
}
