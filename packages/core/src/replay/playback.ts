import { refuse } from '../errors'
import { stateOf } from '../game/game'
import { timeOf } from '../game/input-log'
import type { Game } from '../game/types'
import type { Rules } from '../rules/types'
import { decodeReplay, type Replay } from './decode'
import { createPlayhead, type Playhead } from './playhead'
import { advanceTo, finish, play } from './restore'

/** A replay that can be looked at in any order. Every game that it gives is a recording game of its own. */
export interface Playback {
  readonly rules: Rules
  /** As given. */
  readonly seed: string
  /** The starting picture, top row first. Empty if there was none. */
  readonly board: string
  /** The letters that were dealt first. Empty if there were none. */
  readonly queue: string
  /** The time in play that the replay reaches. */
  readonly durationMs: number
  /** The `timeMs` of each lock, in order. */
  readonly locks: readonly number[]
  /** Each clear, in order; a chain has one for each step. */
  readonly clears: readonly { readonly timeMs: number; readonly lines: number }[]
  /** The game after all that happened up to and in that millisecond. A time outside the replay gives its nearer end. */
  atTime(ms: number): Game
  /** The game just after `count` pieces have locked. 0 or less is before any input; past the last lock is the end. */
  atPiece(count: number): Game
  /** A playhead that starts as `atTime(ms)`, for watching without a new game in each frame. */
  playFrom(ms: number): Playhead
  /** A playhead that starts as `atPiece(count)`. */
  playFromPiece(count: number): Playhead
}

/** A point in a replay. The time alone is not enough, as one millisecond may hold many inputs. */
interface Moment {
  readonly inputCount: number
  readonly timeMs: number
}

interface Checkpoint extends Moment {
  readonly game: Game
}

// A seek plays on from the checkpoint before it. Locks count too, as a queue can play itself with no input.
const INPUTS_PER_CHECKPOINT = 256
const LOCKS_PER_CHECKPOINT = 128

/** How many items, from the first on, pass a test that none passes again once one has failed. */
function countWhile<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (passes(items[middle]!)) low = middle + 1
    else high = middle
  }
  return low
}

/** Plays a replay through once, and notes what seeking needs. */
function survey(replay: Replay) {
  const { game, inputs } = replay
  const state = stateOf(game)
  const moment = (): Moment => ({ inputCount: state.log!.length, timeMs: state.now })
  const locks: Moment[] = []
  const clears: { timeMs: number; lines: number }[] = []
  const checkpoints: Checkpoint[] = []
  const keepCheckpoint = () => checkpoints.push({ ...moment(), game: game.clone() })

  const stopListening = game.on((event) => {
    if (event.type === 'clear') clears.push({ timeMs: event.timeMs, lines: event.lines })
    if (event.type === 'lock' && locks.push(moment()) % LOCKS_PER_CHECKPOINT === 0) keepCheckpoint()
  })
  keepCheckpoint()
  for (let from = 0; from < inputs.length; from += INPUTS_PER_CHECKPOINT) {
    play(game, inputs.slice(from, from + INPUTS_PER_CHECKPOINT))
    keepCheckpoint()
  }
  finish(replay)
  stopListening()
  return { locks, clears, checkpoints }
}

export function playbackOf(replay: Replay): Playback {
  const { game: ending, inputs, durationMs } = replay
  const { seed, board, queue } = stateOf(ending).setup
  const { locks, clears, checkpoints } = survey(replay)

  function seek({ inputCount, timeMs }: Moment): Game {
    const passed = countWhile(checkpoints, (point) => point.inputCount <= inputCount && point.timeMs <= timeMs)
    const checkpoint = checkpoints[passed - 1]!
    const game = checkpoint.game.clone()
    play(game, inputs.slice(checkpoint.inputCount, inputCount))
    advanceTo(game, timeMs)
    return game
  }

  const playback: Playback = {
    rules: ending.rules,
    seed,
    board: [...board].reverse().join('\n'),
    queue,
    durationMs,
    locks: locks.map((lock) => lock.timeMs),
    clears,
    atTime(ms) {
      if (typeof ms !== 'number' || Number.isNaN(ms)) refuse('invalid-time', 'ms', 'a number', ms)
      const timeMs = Math.max(0, Math.floor(ms))
      if (timeMs >= durationMs) return ending.clone()
      return seek({ inputCount: countWhile(inputs, (input) => timeOf(input) <= timeMs), timeMs })
    },
    atPiece(count) {
      if (!Number.isInteger(count)) refuse('invalid-argument', 'count', 'a whole number', count)
      if (count > locks.length) return ending.clone()
      return seek(locks[count - 1] ?? { inputCount: 0, timeMs: 0 })
    },
    playFrom: (ms) => createPlayhead(playback.atTime(ms), inputs, durationMs),
    playFromPiece: (count) => createPlayhead(playback.atPiece(count), inputs, durationMs),
  }
  return playback
}

/** The game of a replay just after so many pieces had locked, as `atPiece` gives it. 0 is before any input. */
export const rewindGame = (text: string, pieces: number): Game => playbackOf(decodeReplay(text)).atPiece(pieces)
