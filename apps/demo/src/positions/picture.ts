/** The emoji squares that people draw stacks with, in the usual colours of the pieces. Blue has to serve for J too. */
// prettier-ignore
const SQUARES: Record<string, string> = {
  '⬛': '.', '⬜': 'G', '🟫': 'G', '🟥': 'Z', '🟧': 'L', '🟨': 'O', '🟩': 'S', '🟦': 'I', '🟪': 'T',
  '□': '.', '■': 'G', '·': '.', '・': '.', '。': '.',
}

/** A line that only draws the floor or the lid of a well, or fences a block of code. */
const BORDER = /^(?:[-+=─-╿]{4,}|`{3,}\w*)$/

function cellsOf(line: string): string {
  const bare = line
    .replace(/[\s\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/^>+/, '')
    .replace(/^[|│┃║]|[|│┃║]$/g, '')
  if (BORDER.test(bare)) return ''
  return [...bare].map((sign) => SQUARES[sign] ?? sign).join('')
}

/** The rows of a pasted picture, one for each of its lines, so that messages count lines rightly. Some may be blank. */
export function rowsOfPicture(text: string): string[] {
  // This turns full-width letters into plain ones, and the … that a word processor makes back into three cells.
  let plain = text.normalize('NFKC')
  // Without black squares, the white ones are the background.
  if (!plain.includes('⬛')) plain = plain.replaceAll('⬜', '.')
  const rows = plain.split(/\r\n?|[\n\u2028\u2029]/).map(cellsOf)
  // The files of solution-finder start with the number of lines to clear.
  const first = rows.findIndex(Boolean)
  if (/^[1-9]\d?$/.test(rows[first] ?? '') && rows.slice(first + 1).some(Boolean)) rows[first] = ''
  return rows
}
