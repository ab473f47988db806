/** The most inputs, and the longest play, that a replay holds. */
export const MAX_INPUTS = 1_000_000
export const MAX_PLAY_MS = 86_400_000

// An input's code is one of the first three plus its action's index in ACTIONS, or one of the last four.
export const PRESS = 0
export const RELEASE = 16
export const ACT = 32
export const START = 48
export const PAUSE = 49
export const RESUME = 50
export const END = 51
export const CODES = 64

/** The inputs that reached a game. Clones share `entries` until they differ, so only the first `length` count. */
export interface InputLog {
  /** Each is its time in milliseconds, times CODES, plus its code. */
  entries: number[]
  length: number
  /** The game went past what a replay holds, and plays on unrecorded. */
  outgrown: boolean
}

export const createLog = (): InputLog => ({ entries: [], length: 0, outgrown: false })

export function logInput(log: InputLog, timeMs: number, code: number) {
  if (log.length >= MAX_INPUTS || timeMs > MAX_PLAY_MS) log.outgrown = true
  if (log.outgrown) return
  if (log.entries.length !== log.length) log.entries = log.entries.slice(0, log.length)
  log.length = log.entries.push(timeMs * CODES + code)
}
