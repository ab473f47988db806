import { BlocksError, refuse } from '../errors'
import { recognise } from '../pasted'
import { MAX_TEXT } from './field'
import { pageEnds } from './page-ends'

/** The cells of a page in each version, with the row under the floor. */
const CELLS: Record<string, number> = { 115: 240, 110: 220 }

const HEADING = /[vmd](\d{3})@/gi
/** What a code may be spread over: its digits, the `?` that breaks it, and white space with the marks of a quoted mail. */
const SPREAD_CODE = /^(?:[A-Za-z\d+/?]|[\r\n][ >]*| )*/
/** One stray character with more digits after it is damage. After these, a link or a quotation simply goes on. */
const STRAY = /^[^&#%"'`<>)\]|][A-Za-z\d+/]/

/** A space is a + that an address lost, or else the margin of a wrapped line, or else no part of the code. */
const READINGS: readonly ((gap: string) => string)[] = [
  (gap) => gap.replace(/[\r\n](?: *>)+ ?|[^ ]/g, '').replaceAll(' ', '+'),
  (gap) => (/[\r\n]/.test(gap) ? '' : gap.replaceAll('?', '').replaceAll(' ', '+')),
  () => '',
]

export const damaged = () =>
  new BlocksError('fumen-damaged', 'The fumen is cut off or altered; copy all of it again, keeping its letter case.')

/** Undoes the escapes of an address, also of one inside another. */
const unescapeLink = (text: string) =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))

/**
 * The digits of the code that a text starts with. Nothing marks its end, and words are made of the same letters, so
 * it is the longest run of whole pages that stops where a word could begin.
 */
function digitsAtStart(text: string, cells: number): string {
  const spread = SPREAD_CODE.exec(text)![0]
  const endsInDamage = STRAY.test(text.slice(spread.length))
  const words = [...spread.matchAll(/([ ?>\r\n]*)([^ ?>\r\n]+)/gy)]
  let best = { digits: '', reaches: 0 }
  for (const readGap of READINGS) {
    const parts = words.map(([, gap, word]) => readGap(gap!) + word!)
    const digits = parts.join('')
    const ends = new Set(pageEnds(digits, cells))
    let length = 0
    words.forEach((word, index) => {
      length += parts[index]!.length
      const reaches = word.index + word[0].length
      const goesOn = reaches === spread.length ? endsInDamage : /^\?+[^ ?\r\n]/.test(spread.slice(reaches))
      if (ends.has(length) && !goesOn && reaches > best.reaches) best = { digits: digits.slice(0, length), reaches }
    })
  }
  return best.digits
}

function notFound(text: string, version?: string): BlocksError {
  const other = recognise(text)
  const cause = version
    ? `This fumen is of version ${version}`
    : other
      ? `That is ${other.name}`
      : 'This text holds no fumen'
  return new BlocksError(
    'no-fumen',
    `${cause}. A fumen must start with v115@, m115@ or d115@.`,
    other && { found: other.kind },
  )
}

/** Finds the fumen in what someone pasted, and gives it in its plain form. */
export function findFumen(pasted: string): string {
  if (typeof pasted !== 'string' || pasted.length > MAX_TEXT) {
    refuse('invalid-argument', 'fumen', `text of up to ${MAX_TEXT} characters`, pasted)
  }
  const text = unescapeLink(pasted.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/[^\S\r\n]/g, ' ')
  const headings = [...text.matchAll(HEADING)]
  const known = headings.filter(([, version]) => version! in CELLS)
  if (!known.length) throw notFound(text, headings[0]?.[1])

  const codes = known.map(({ 0: heading, 1: version, index }, order) => {
    const digits = digitsAtStart(text.slice(index + heading.length, known[order + 1]?.index), CELLS[version!]!)
    return digits && `v${version}@${digits}`
  })
  // A link often comes twice, as its text and its address, and the text may be cut short.
  const [code, other] = new Set(codes.filter(Boolean))
  if (!code) throw damaged()
  if (other) throw new BlocksError('several-fumens', 'This text holds several fumens; give one at a time.')
  return code
}
