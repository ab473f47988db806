import { refuse } from './errors'

const MAX_SEED_LENGTH = 256

/** The four words of an sfc32 generator. It uses 32-bit integer maths alone, so every JavaScript engine agrees. */
export type Random = Int32Array

/** Checks a seed, and gives it as text. */
export function readSeed(seed: unknown): string {
  if (Number.isFinite(seed)) return String(seed)
  // A character is one or two code units.
  if (typeof seed === 'string' && seed.length <= 2 * MAX_SEED_LENGTH && [...seed].length <= MAX_SEED_LENGTH) return seed
  refuse('invalid-seed', 'seed', `a finite number, or text of up to ${MAX_SEED_LENGTH} characters`, seed)
}

/** The form in which seeds are compared: two seeds deal the same pieces when this is equal. */
export const normalizeSeed = (seed: string | number): string => readSeed(seed).trim().normalize('NFC').toLowerCase()

/** A seed that is easy to read aloud, such as `bako-timu`. `roll` gives a whole number below its argument. */
export function freshSeed(roll = (count: number) => Math.floor(Math.random() * count)): string {
  const pick = (letters: string) => letters[roll(letters.length)]!
  const syllable = () => pick('bdfglmnrstvz') + pick('aeiou')
  return `${syllable()}${syllable()}-${syllable()}${syllable()}`
}

function nextWord(random: Random): number {
  const b = random[1]!
  const c = random[2]!
  const counter = random[3]!
  const word = (random[0]! + b + counter) | 0
  random[3] = counter + 1
  random[0] = b ^ (b >>> 9)
  random[1] = c + (c << 3)
  random[2] = ((c << 21) | (c >>> 11)) + word
  return word >>> 0
}

/** A generator for one use of a seed. Each `stream` is independent of the others. */
export function createRandom(seed: string, stream: number): Random {
  const random = Int32Array.of(0x243f6a88, 0x13198a2e, stream, 1)
  const text = normalizeSeed(seed)
  const stir = (rounds: number) => {
    for (let round = 0; round < rounds; round++) nextWord(random)
  }
  for (let index = 0; index < text.length; index++) {
    random[0]! ^= text.charCodeAt(index)
    stir(4)
  }
  stir(16)
  return random
}

/** A whole number from 0 to `count` - 1. Words past the last whole multiple are drawn again, so there is no bias. */
export function below(random: Random, count: number): number {
  const range = 2 ** 30
  const limit = range - (range % count)
  for (;;) {
    const word = nextWord(random) >>> 2
    if (word < limit) return word % count
  }
}
