import type { Rules } from '../rules/types'

/** The most inputs, and the longest play, that a replay holds. */
export const MAX_INPUTS = 1_000_000
export const MAX_PLAY_MS = 86_400_000
/**
 * Own shapes can be drawn to clear rows for ever with no input, or to set off long chains with every piece. So that a
 * short text cannot claim a day of work, their replays hold only so many pieces, and one-row falls of groups.
 */
export const MAX_OWN_PIECES = 100_000
export const MAX_OWN_FALLS = 500_000

// The codes of inputs. To each of the first three is added its action's index in ACTIONS.
export const PRESS = 0
export const RELEASE = 16
export const ACT = 32
export const START = 48
export const PAUSE = 49
export const RESUME = 50
export const END = 51
/** A match ends its winner's game. */
export const FINISH = 52
// The codes from here on come with an argument.
export const RECEIVE = 53
export const CHARGE = 54
export const HANDLING = 55

const CODES = 64
/** More milliseconds than a replay holds. */
const TIMES = 2 ** 27
export const ARGUMENTS = 2 ** 15

// A timed input is one number. From its lowest place up, it holds the code, the time in milliseconds and the argument.
// So nearly all are small whole numbers, which JavaScript engines pass around much faster than large ones.
export const inputAt = (timeMs: number, code: number, argument = 0) => (argument * TIMES + timeMs) * CODES + code
export const codeOf = (input: number) => input & (CODES - 1)
export const timeOf = (input: number) => Math.floor(input / CODES) & (TIMES - 1)
export const argumentOf = (input: number) => Math.floor(input / (TIMES * CODES))

// An argument holds an amount, and a choice from 0 to 31: rows and their hole, or milliseconds and a key or a field.
const CHOICES = 32
export const argumentFor = (amount: number, choice: number) => amount * CHOICES + choice
export const amountOf = (argument: number) => Math.floor(argument / CHOICES)
export const choiceOf = (argument: number) => argument % CHOICES

/** The batch of garbage that the argument of a RECEIVE stands for. */
export const batchOf = (argument: number) => ({ rows: amountOf(argument), hole: choiceOf(argument) })

/** A stretch of inputs, which follows the first `start` of those in `before`. */
interface Branch {
  readonly before: Branch | null
  readonly start: number
  readonly inputs: number[]
}

/**
 * The inputs that reached a game. A clone shares its original's branch, of which only the first `length` inputs are its
 * own. The first to play on extends that branch and the other starts a new one, so nothing is ever copied.
 */
export interface InputLog {
  branch: Branch
  length: number
  /** The game went past what a replay holds, and plays on unrecorded. */
  outgrown: boolean
}

export const createLog = (): InputLog => ({
  branch: { before: null, start: 0, inputs: [] },
  length: 0,
  outgrown: false,
})

/** For a game that is past MAX_OWN_PIECES or MAX_OWN_FALLS. */
export function outgrowIfOwn(log: InputLog | null, { pieces }: Rules) {
  if (log && typeof pieces !== 'string') log.outgrown = true
}

export function logInput(log: InputLog, timeMs: number, code: number, argument = 0) {
  if (log.length >= MAX_INPUTS || timeMs > MAX_PLAY_MS) log.outgrown = true
  if (log.outgrown) return
  const { branch, length } = log
  if (branch.start + branch.inputs.length !== length) log.branch = { before: branch, start: length, inputs: [] }
  log.branch.inputs.push(inputAt(timeMs, code, argument))
  log.length++
}

/** The inputs of a log in order, without the first `from`. */
export function inputsOf(log: InputLog, from = 0): number[] {
  const inputs: number[] = []
  let { branch } = log
  for (let index = log.length - 1; index >= from; index--) {
    while (index < branch.start) branch = branch.before!
    inputs.push(branch.inputs[index - branch.start]!)
  }
  return inputs.reverse()
}
