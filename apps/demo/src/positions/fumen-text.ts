import { checkLength, PositionError } from './position'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** The cells of a page in each version, with the row under the floor. */
const CELLS: Record<string, number> = { 115: 240, 110: 220 }
/** A run of cells holds its change from the page before, from -8 to 8, plus this. */
const UNCHANGED = 8

/**
 * Whether digits make whole pages, with every number in its range. A fumen has no checksum, and `tetris-fumen`
 * reads on through stray characters and runs that overshoot the field, so its answer alone proves nothing.
 */
function isWellFormed(digits: string, cells: number): boolean {
  let at = 0
  /** A number of so many digits, lowest first. NaN, which fails every test below, if one is missing or foreign. */
  function take(length: number) {
    let value = 0
    for (let place = 0; place < length; place++) {
      const digit = at < digits.length ? DIGITS.indexOf(digits[at++]!) : -1
      value += digit < 0 ? NaN : digit * 64 ** place
    }
    return value
  }

  /** Returns how many further pages share this field. */
  function takeField() {
    let covered = 0
    while (covered < cells) {
      const run = take(2)
      if (run === (UNCHANGED + 1) * cells - 1 && !covered) return take(1)
      covered += run < (2 * UNCHANGED + 1) * cells ? (run % cells) + 1 : NaN
    }
    return covered === cells ? 0 : NaN
  }

  function takeComment() {
    const length = take(2)
    // Four characters, out of 96, go into each five digits.
    for (let read = 0; read < length; read += 4) if (!(take(5) < 96 ** 4)) return false
    return length >= 0
  }

  do {
    const repeats = takeField()
    if (Number.isNaN(repeats)) return false
    for (let page = 0; page <= repeats; page++) {
      // Five flags lie above the piece, its turn and its place. The fourth says that a comment follows.
      const flags = Math.floor(take(3) / (8 * 4 * cells))
      if (!(flags < 32) || (flags & 8 && !takeComment())) return false
    }
  } while (at < digits.length)
  return true
}

/** Undoes the escapes of an address, also of one inside another. */
const unescapeLink = (text: string) =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))

/** Finds the fumen in what someone pasted, and gives it in its plain form. */
export function findFumen(pasted: string): string {
  checkLength(pasted)
  const text = unescapeLink(pasted).replace(/\p{Cf}/gu, '')
  const [, version, tail] = /[vmd](11[05])@([^&#"'`<>)\]\p{Pi}\p{Pf}]*)/iu.exec(text) ?? []
  if (!version) throw new PositionError('fumenVersion')
  // No code ends in +, so a space at the end is only a space.
  const body = tail!.replace(/(?<![\s.,;!?])[\s.,;!?]+$/, '').replace(/[^\S\r\n]/g, ' ')
  const lines = body.split(/[\r\n]/)
  // A space is a + that an address lost, or else the margin of a wrapped line, or else no part of the code.
  const readings = [lines.join(''), lines.map((line) => line.trim()).join(''), body.replace(/\s/g, '')]
  const digits = readings
    .map((reading) => reading.replaceAll('?', '').replaceAll(' ', '+'))
    .find((reading) => isWellFormed(reading, CELLS[version]!))
  if (!digits) throw new PositionError('fumenDamaged')
  return `v${version}@${digits}`
}
