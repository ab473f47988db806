const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** A run of cells holds its change from the page before, from -8 to 8, plus this. */
const UNCHANGED = 8

/**
 * Each length at which these digits make whole pages of so many cells, with every number in its range. A fumen has
 * no checksum, and `tetris-fumen` reads on through stray characters and changes that overshoot the field, so its answer
 * alone proves nothing.
 */
export function pageEnds(digits: string, cells: number): number[] {
  let at = 0
  /** A number of so many digits, lowest first. NaN, which fails every test below, if one is missing. */
  function take(length: number) {
    let value = 0
    for (let place = 0; place < length; place++) {
      value += at < digits.length ? DIGITS.indexOf(digits[at++]!) * 64 ** place : NaN
    }
    return value
  }

  /** Returns how many further pages share this field. */
  function takeField() {
    let covered = 0
    while (covered < cells) {
      const run = take(2)
      if (run === (UNCHANGED + 1) * cells - 1 && !covered) return take(1)
      // Some editors count the last run too long. If it changes nothing, nothing is lost.
      if (Math.floor(run / cells) === UNCHANGED && covered + (run % cells) >= cells) return 0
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

  const ends: number[] = []
  for (let repeats = takeField(); repeats >= 0; repeats = takeField()) {
    for (let page = 0; page <= repeats; page++) {
      // Five flags lie above the piece, its turn and its place. The fourth says that a comment follows.
      const flags = Math.floor(take(3) / (8 * 4 * cells))
      if (!(flags < 32) || (flags & 8 && !takeComment())) return ends
    }
    ends.push(at)
  }
  return ends
}
