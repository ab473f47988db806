import { BlocksError } from '../errors'
import { stateOf } from '../game/game'
import type { State } from '../game/state'
import type { Game } from '../game/types'
import { decodeReplay } from '../replay/decode'
import { encodeReplay } from '../replay/encode'
import { finish, play } from '../replay/restore'
import { listOf } from './series'
import { Tally } from './tally'
import type { Statistics } from './types'

/** Begins to count in a game that has had no input yet. */
export function startCounting(game: Game) {
  stateOf(game).observer = new Tally()
}

function playCounting(text: string): Game {
  const replay = decodeReplay(text)
  startCounting(replay.game)
  play(replay.game, replay.inputs)
  return finish(replay)
}

/** The counts of a game that nobody has asked about before. */
function countSoFar(game: Game): State['observer'] {
  const { status, log } = stateOf(game)
  if (status === 'ready') return new Tally()
  if (log) return stateOf(playCounting(encodeReplay(game))).observer
  throw new BlocksError(
    'not-recorded',
    'The game has begun, and kept no inputs; call analyzeGame before it starts, or create it with record: true.',
  )
}

/**
 * The statistics of a game as it stands. From the first call on, the game and its clones count as they go, so further
 * calls cost almost nothing. If the game had already begun, that first call plays its recording through once.
 */
export function analyzeGame(game: Game): Statistics {
  const state = stateOf(game)
  const tally = (state.observer ??= countSoFar(game)) as Tally
  const { now: timeMs, lines, pieces } = state
  const { presses, finesseFaults, pauses, holds, clears, perfectClears, splits, placements } = tally
  return {
    timeMs,
    lines,
    pieces,
    presses,
    keysPerPiece: pieces && presses / pieces,
    piecesPerSecond: timeMs && (pieces * 1000) / timeMs,
    finesseFaults,
    pauses,
    holds,
    attack: state.garbage?.attack ?? 0,
    clears,
    perfectClears,
    // These two grow with the game, so they are built only for a caller who reads them.
    get splits() {
      return listOf(splits)
    },
    get placements() {
      return listOf(placements)
    },
  }
}

/** The statistics of a replay. It takes the same text as `restoreGame`, and throws the same errors. */
export const analyzeReplay = (text: string): Statistics => ({ ...analyzeGame(playCounting(text)) })
