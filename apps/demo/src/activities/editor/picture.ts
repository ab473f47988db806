import { KINDS, WIDTHS, type Pieces } from './draft'
import { FaultInText, nameOfSign } from './fault'

/** The emoji squares that people draw stacks with, in the usual colours of the pieces. Blue has to serve for J too. */
// prettier-ignore
const SQUARES: Record<string, string> = {
  '⬛': '.', '⬜': 'G', '🟫': 'G', '🟥': 'Z', '🟧': 'L', '🟨': 'O', '🟩': 'S', '🟦': 'I', '🟪': 'T',
  '□': '.', '■': 'G', '·': '.', '・': '.', '。': '.',
}

/** A line that only draws the floor or the lid of a well, or fences a block of code. */
const BORDER = /^(?:[-+=─-╿]{4,}|`{3,}\w*)$/

/** A row between two walls. */
const WALLED = /^[|│┃║](.*)[|│┃║]$/

function cellsOf(line: string, spacesAreGaps: boolean): string {
  const row = line
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/^[\s>"'“]+|["'”]$/g, '')
    .trim()
  const bare = (WALLED.exec(row)?.[1] ?? row).replace(/\s/g, spacesAreGaps ? '.' : '')
  if (BORDER.test(bare)) return ''
  return [...bare].map((sign) => SQUARES[sign] ?? sign).join('')
}

/** The rows of a pasted picture, one for each of its lines, so that messages count lines rightly. Some may be blank. */
function rowsOfPicture(text: string): string[] {
  // This turns full-width letters into plain ones, and the … that a word processor makes back into three cells.
  let plain = text.normalize('NFKC')
  // Without black squares, the white ones are the background.
  if (!plain.includes('⬛')) plain = plain.replaceAll('⬜', '.')
  // Between walls, a picture with no sign for a gap draws them as spaces.
  const spacesAreGaps = /[|│┃║]/.test(plain) && !/[._0⬛□·・。]/.test(plain)
  const rows = plain.split(/\r\n?|[\n\u2028\u2029]/).map((line) => cellsOf(line, spacesAreGaps))
  // The files of solution-finder start with the number of lines to clear.
  const first = rows.findIndex(Boolean)
  if (/^[1-9]\d?$/.test(rows[first] ?? '') && rows.slice(first + 1).some(Boolean)) rows[first] = ''
  return rows
}

function cellOf(sign: string, pieces: Pieces, line: number): string {
  const letter = sign.replace(/[a-z]/, (small) => small.toUpperCase())
  if (KINDS[pieces].includes(letter)) return letter
  if ('._0'.includes(letter)) return '.'
  if ('G#X'.includes(letter)) return 'G'
  throw new FaultInText('pictureSign', { line, sign: nameOfSign(sign), kinds: KINDS[pieces] })
}

/** The stack in a picture as people paste it, top row first, without its full rows. Throws a `FaultInText`. */
export function readPicture(text: string, pieces: Pieces) {
  const lines = rowsOfPicture(text).map((row, index) =>
    [...row].map((sign) => cellOf(sign, pieces, index + 1)).join(''),
  )
  const rows = lines.filter(Boolean)
  const width = rows[0]?.length ?? 0
  if (width < WIDTHS.min || width > WIDTHS.max) throw new FaultInText('pictureWidth', { count: width })
  const odd = lines.findIndex((row) => row && row.length !== width)
  if (odd >= 0) throw new FaultInText('pictureRow', { line: odd + 1, count: lines[odd]!.length, width })
  const kept = rows.filter((row) => row.includes('.'))
  return { rows: kept, width, fullRows: rows.length - kept.length }
}
