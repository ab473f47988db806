import { ACTIONS } from '../game/actions'
import { finish } from '../game/controls'
import { insideOf, stateOf } from '../game/game'
import { HANDLING_FIELDS } from '../game/handling'
import {
  ACT,
  amountOf,
  argumentOf,
  ARGUMENTS,
  batchOf,
  CHARGE,
  choiceOf,
  codeOf,
  END,
  FINISH,
  HANDLING,
  inputAt,
  MAX_INPUTS,
  MAX_PLAY_MS,
  PAUSE,
  PRESS,
  RECEIVE,
  RELEASE,
  RESUME,
  START,
  timeOf,
} from '../game/input-log'
import type { Game } from '../game/types'
import { readDigit, readNumber, writeDigit, writeNumber, type Reader } from './digits'
import { damaged, tooLong, tooNew } from './faults'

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

const hasArgument = (code: number) => code >= RECEIVE && code !== STOP

/** What the inputs so far leave behind, which the next is written against. */
export interface Trail {
  timeMs: number
  /** One bit an action. */
  keysDown: number
}

export const createTrail = (): Trail => ({ timeMs: 0, keysDown: 0 })

function follow(trail: Trail, input: number) {
  const code = codeOf(input)
  trail.timeMs = timeOf(input)
  if (code < RELEASE) trail.keysDown |= 1 << (code - PRESS)
  else if (code < ACT) trail.keysDown &= ~(1 << (code - RELEASE))
  else if (code === CHARGE) trail.keysDown |= 1 << choiceOf(argumentOf(input))
  else if (code === PAUSE) trail.keysDown = 0
}

/** The code that presses a key if it is up, and releases it if it is down. */
const toggleOf = (trail: Trail, key: number) => (trail.keysDown & (1 << key) ? RELEASE : PRESS) + key

export function writeInput(trail: Trail, input: number): string {
  const code = codeOf(input)
  const key = code % ACTION_CODES
  const slot = key < OTHER && code === toggleOf(trail, key) ? key : OTHER
  const wait = timeOf(input) - trail.timeMs
  const pair = slot * WAITS + Math.min(wait, LONG_WAIT)
  follow(trail, input)
  let text = writeDigit(Math.floor(pair / DIGIT_VALUES)) + writeDigit(pair % DIGIT_VALUES)
  if (slot === OTHER) text += writeDigit(code)
  if (wait >= LONG_WAIT) text += writeNumber(wait - LONG_WAIT)
  if (hasArgument(code)) text += writeNumber(argumentOf(input))
  return text
}

/** Reads one input, which may be STOP. */
export function readInput(reader: Reader, trail: Trail): number {
  const pair = readDigit(reader) * DIGIT_VALUES + readDigit(reader)
  const slot = Math.floor(pair / WAITS)
  const code = slot === OTHER ? readDigit(reader) : toggleOf(trail, slot)
  const wait = pair % WAITS
  const timeMs = trail.timeMs + wait + (wait === LONG_WAIT ? readNumber(reader) : 0)
  if (timeMs > MAX_PLAY_MS) throw tooLong()
  const known = code < START ? code % ACTION_CODES < ACTIONS.length : code <= HANDLING || code === STOP
  if (!known) throw tooNew()
  const argument = hasArgument(code) ? readNumber(reader) : 0
  if (argument >= ARGUMENTS) throw damaged('a number is too large')
  if (code === HANDLING && choiceOf(argument) >= HANDLING_FIELDS.length) throw tooNew()
  const input = inputAt(timeMs, code, argument)
  follow(trail, input)
  return input
}

/** Reads up to STOP, and holds the limits before anything is played. */
export function readInputs(reader: Reader, maxInputs = MAX_INPUTS): { inputs: number[]; durationMs: number } {
  const trail = createTrail()
  const inputs: number[] = []
  for (;;) {
    const input = readInput(reader, trail)
    if (codeOf(input) === STOP) return { inputs, durationMs: timeOf(input) }
    if (inputs.push(input) > maxInputs) throw tooLong()
  }
}

/** Makes the call that an input stands for. One with an argument that the game cannot take throws a `BlocksError`. */
export function giveInput(game: Game, input: number) {
  const code = codeOf(input)
  if (code < RELEASE) return void game.press(ACTIONS[code - PRESS]!)
  if (code < ACT) return game.release(ACTIONS[code - RELEASE]!)
  if (code < START) return void game.act(ACTIONS[code - ACT]!)
  const argument = argumentOf(input)
  switch (code) {
    case START:
      return game.start()
    case PAUSE:
      return game.pause()
    case RESUME:
      return game.resume()
    case END:
      return game.end()
    case FINISH:
      finish(stateOf(game))
      return insideOf(game).complete()
    case RECEIVE:
      return game.receive(batchOf(argument))
    case CHARGE:
      return void game.charge(ACTIONS[choiceOf(argument)] as 'left' | 'right', amountOf(argument))
    case HANDLING:
      return game.setHandling({ ...stateOf(game).handling, [HANDLING_FIELDS[choiceOf(argument)]!]: amountOf(argument) })
  }
}
