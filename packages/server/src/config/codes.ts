import { CsvError, parse } from 'csv-parse/sync'
import { z } from 'zod'
import type { PastedCodes } from '../owner/api'

export const MAX_CODES = 100_000
const MAX_LENGTH = 200

/** What a column of codes is called, in the languages of the game. A heading has no digit. */
const HEADING =
  /^\D*(\b(\w*[ _])?(codes?|coupons?|vouchers?|c[oó]digos?|cup[oó]n(es)?|gutscheine?|(gutschein|rabatt|aktions|promo|coupon|voucher|discount)codes?)\b|コード|クーポン|[代兑换惠]码|优惠券)\D*$/i
/** `FREE-COUPON` is a code, though it has such a word. */
const isHeading = (cell: string) => HEADING.test(cell) && !/^[A-Z]+(-[A-Z]+)+$/.test(cell)

interface Cell {
  readonly text: string
  readonly line: number
  readonly column: number
}

class Unclear extends Error {}

function rowsOf(pasted: string): Cell[][] {
  const rows: Cell[][] = []
  // Text from a page or a document brings marks that draw nothing, and odd spaces.
  parse(
    pasted
      .replace(/\p{Cf}/gu, '')
      .replace(/[^\S\t\r\n]/g, ' ')
      .replace(/\r\n?/g, '\n'),
    {
      delimiter: [',', ';', '\t', '，', '、', '|'],
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      on_record(record: string[], { lines }) {
        const cells = record.map((text, column) => ({
          text: text.trim().replace(/^"(.*)"$/, '$1'),
          line: lines,
          column,
        }))
        rows.push(cells.filter(({ text }) => text))
        return null
      },
    },
  )
  // Excel may start a file by naming its separator, and a chat puts a fence around a list.
  return rows.filter((row) => row.length && !/^(sep=|```\w*)$/.test(row[0]!.text))
}

/** One line or one column is a list. Of a table, only the column that is headed as codes can be trusted. */
function listIn(rows: Cell[][]): Cell[] {
  const wide = rows.find((row) => row.length > 1)
  const [first = [], ...rest] = rows
  if (!wide || !rest.length) return rows.flat()
  const headings = first.filter(({ text }) => isHeading(text))
  if (headings.length === 1 && first.length === 1 && rest.length === 1) return rows.flat()
  if (headings.length === 1 && first.length > 1)
    return rows.flat().filter(({ column }) => column === headings[0]!.column)
  throw new Unclear(
    `line ${wide[0]!.line} has ${wide.length} columns, and it is not clear which are codes. Paste one code on each line, or head their column "Code"`,
  )
}

function checkCode({ text, line }: Cell) {
  const refuse = (why: string) => new Unclear(`line ${line}: "${text.slice(0, 40)}" ${why}`)
  if (/\s/.test(text)) throw refuse('has a space. Paste only the codes, one on each line or between commas')
  if (/^\d(\.\d+)?E\+\d+$/i.test(text))
    throw refuse('is a number that a spreadsheet has shortened. Format its column as text')
  if (/[\p{Cc}\p{Cs}\ufffd"]/u.test(text)) throw refuse('has a quotation mark or a broken character')
  if (/^(totals?|sum|summe|gesamt|合計|合计|总计):?$/i.test(text)) throw refuse('looks like a row of totals. Remove it')
  if (text.length > MAX_LENGTH) throw refuse(`is longer than ${MAX_LENGTH} characters`)
}

/** Shops mostly ignore letter case, so two codes that differ only in that are one. */
function withoutRepeats(codes: string[]) {
  const seen = new Set<string>()
  return codes.filter((code) => !seen.has(code.toLowerCase()) && seen.add(code.toLowerCase()))
}

function readCodes(given: string | string[]): PastedCodes {
  const isPasted = typeof given === 'string'
  const cells = isPasted
    ? listIn(rowsOf(given))
    : given.map((text, index) => ({ text: text.trim(), line: index + 1, column: 0 })).filter(({ text }) => text)
  const header = isPasted && cells[0] && isHeading(cells[0].text) ? cells[0].text : null
  const listed = cells.filter(({ text }) => text !== header)
  if (listed.length > MAX_CODES) throw new Unclear(`there may be at most ${MAX_CODES} codes`)
  listed.forEach(checkCode)
  const [first, ...others] = listed
  const hasDigit = ({ text }: Cell) => /\d/.test(text)
  if (
    isPasted &&
    first &&
    others.length > 1 &&
    !hasDigit(first) &&
    others.every(hasDigit) &&
    first.text.length !== others[0]!.text.length
  ) {
    throw new Unclear(
      `line ${first.line}: "${first.text}" looks like a heading. Remove it, or if it is a code, put it last`,
    )
  }
  if (header && !listed.some((cell) => hasDigit(cell) || cell.line > cells[0]!.line)) {
    throw new Unclear(`line ${cells[0]!.line} is a heading, and no code follows it`)
  }
  const codes = withoutRepeats(listed.map(({ text }) => text))
  return { codes, repeats: listed.length - codes.length, header }
}

/** A list of codes, or text as people have it: a spreadsheet's column, commas, blank lines, a heading, repeats. */
export const pastedCodes = z
  .union([z.string(), z.array(z.string())], 'must be text, or a list of texts')
  .transform((given, context) => {
    try {
      return readCodes(given)
    } catch (error) {
      if (!(error instanceof Unclear || error instanceof CsvError)) throw error
      context.addIssue({ code: 'custom', message: error.message })
      return z.NEVER
    }
  })
