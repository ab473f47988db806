import { ACTIONS } from '../game/actions'
import { ACT, CODES, END, MAX_INPUTS, MAX_PLAY_MS, PAUSE, PRESS, RELEASE, START } from '../game/input-log'
import type { Game } from '../game/types'
import { readDigit, readNumber, writeDigit, writeNumber, type Reader } from './digits'
import { tooLong, tooNew } from './faults'

// An input is two digits: three bits of slot, then nine of the wait since the input before. Slots 0 to 6 are a key
// that goes down if it was up, and up if it was down, which is nearly all that people do.

/** In this slot, the input's code follows as a third digit. */
const OTHER = 7
/** At this wait, the rest of it follows as a number. */
const LONG_WAIT = 511
const WAITS = LONG_WAIT + 1
const DIGIT_VALUES = 64
/** Codes come in groups of this many, one for each action that there may ever be. */
const ACTION_CODES = 16

/** The code that closes the inputs. Its time is the time that the game reached. */
export const STOP = 63

export const inputAt = (timeMs: number, code: number) => timeMs * CODES + code
export const timeOf = (input: number) => Math.floor(input / CODES)

/** What the inputs so far leave behind, which the next is written against. */
export interface Trail {
  timeMs: number
  /** One bit an action. */
  keysDown: number
}

function follow(trail: Trail, timeMs: number, code: number) {
  trail.timeMs = timeMs
  if (code < ACT) trail.keysDown ^= 1 << (code % ACTION_CODES)
  if (code === PAUSE) trail.keysDown = 0
}

const toggleOf = (trail: Trail, key: number) => (trail.keysDown & (1 << key) ? RELEASE : PRESS) + key

export function writeInput(trail: Trail, input: number): string {
  const code = input % CODES
  const key = code % ACTION_CODES
  const slot = key < OTHER && code === toggleOf(trail, key) ? key : OTHER
  const wait = timeOf(input) - trail.timeMs
  const pair = slot * WAITS + Math.min(wait, LONG_WAIT)
  follow(trail, timeOf(input), code)
  return (
    writeDigit(Math.floor(pair / DIGIT_VALUES)) +
    writeDigit(pair % DIGIT_VALUES) +
    (slot === OTHER ? writeDigit(code) : '') +
    (wait >= LONG_WAIT ? writeNumber(wait - LONG_WAIT) : '')
  )
}

/** Reads up to STOP, and holds the limits before anything is played. */
export function readInputs(reader: Reader): { inputs: number[]; durationMs: number } {
  const trail = { timeMs: 0, keysDown: 0 }
  const inputs: number[] = []
  for (;;) {
    const pair = readDigit(reader) * DIGIT_VALUES + readDigit(reader)
    const slot = Math.floor(pair / WAITS)
    const code = slot === OTHER ? readDigit(reader) : toggleOf(trail, slot)
    const wait = pair % WAITS
    const timeMs = trail.timeMs + wait + (wait === LONG_WAIT ? readNumber(reader) : 0)
    if (timeMs > MAX_PLAY_MS || inputs.length > MAX_INPUTS) throw tooLong()
    if (code === STOP) return { inputs, durationMs: timeMs }
    if (code < START ? code % ACTION_CODES >= ACTIONS.length : code > END) throw tooNew()
    inputs.push(inputAt(timeMs, code))
    follow(trail, timeMs, code)
  }
}

// Both in the order of their codes.
const KEY_CALLS = ['press', 'release', 'act'] as const
const STATUS_CALLS = ['start', 'pause', 'resume', 'end'] as const

export function giveInput(game: Game, input: number) {
  const code = input % CODES
  if (code < START) game[KEY_CALLS[Math.floor(code / ACTION_CODES)]!](ACTIONS[code % ACTION_CODES]!)
  else game[STATUS_CALLS[code - START]!]()
}
