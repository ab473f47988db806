import { damaged } from './faults'

// A replay is written straight in URL-safe digits of six bits, with no bytes between, so it can grow at its end.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
/** The value of each digit, by its character's code. */
const VALUES = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)))

/** A number takes five bits a digit, lowest first. This sixth bit says that another digit follows. */
const MORE = 32
/** Ten digits, which keeps every number exact. */
const NUMBER_LIMIT = 2 ** 50

/** A place in the digits of a replay. */
export interface Reader {
  readonly digits: string
  at: number
}

export const writeDigit = (value: number) => DIGITS[value]!

export function readDigit(reader: Reader): number {
  if (reader.at >= reader.digits.length) throw damaged('it ends too soon')
  return VALUES[reader.digits.charCodeAt(reader.at++)]!
}

export const writeNumber = (value: number): string =>
  value < MORE ? writeDigit(value) : writeDigit(MORE + (value % MORE)) + writeNumber(Math.floor(value / MORE))

export function readNumber(reader: Reader): number {
  let value = 0
  for (let unit = 1; unit < NUMBER_LIMIT; unit *= MORE) {
    const digit = readDigit(reader)
    value += (digit % MORE) * unit
    if (digit < MORE) return value
  }
  throw damaged('a number is too large')
}

/** Reads items one by one, so that a false count reserves no memory. */
export function readList<T>(count: number, readItem: () => T): T[] {
  const items: T[] = []
  while (items.length < count) items.push(readItem())
  return items
}

// Text goes by UTF-16 code units: UTF-8 would lose a lone surrogate, and with it that seed's deal.
export function writeText(text: string): string {
  let digits = writeNumber(text.length)
  for (let index = 0; index < text.length; index++) digits += writeNumber(text.charCodeAt(index))
  return digits
}

export const readText = (reader: Reader) =>
  readList(readNumber(reader), () => String.fromCharCode(readNumber(reader))).join('')
