import { BlocksError, isRace, type Rules } from '@blocks/core'
import { encodeReplay, restoreGame, verifyReplay } from '@blocks/core/replay'

/** A replay, and the run that it is sent for. */
export interface Claim {
  readonly replay: string
  readonly rules: Rules
  readonly seed: string
  /** Since the run was issued, by the server's clock. */
  readonly elapsedMs: number
}

export interface Result {
  readonly score: number
  readonly lines: number
  readonly timeMs: number
  /** Less is better. */
  readonly sortKey: number
  /** Without whatever was sent around it. */
  readonly replay: string
}

export type Verdict = Result | { readonly code: string; readonly message: string; readonly retryAfterMs?: number }

const CLOCK_TOLERANCE_MS = 2000
/** No person places this many pieces in this time. */
const BURST = { pieces: 24, ms: 2000 }

/**
 * A replay may have this many characters, besides its rules. An input takes two or three, so a piece has room for 300, and
 * a second for 80.
 */
const LENGTH = { free: 4000, perPiece: 1000, perMs: 0.25 }

const longestFor = (rules: Rules, pieces: number, timeMs: number) =>
  LENGTH.free + 2 * JSON.stringify(rules).length + Math.floor(Math.min(pieces * LENGTH.perPiece, timeMs * LENGTH.perMs))

const hasBurst = (locks: readonly number[]) =>
  locks.some((first, index) => (locks[index + BURST.pieces - 1] ?? Infinity) - first <= BURST.ms)

/** The game sends a replay bare. Only one that came in a link or with spaces is played again, to get its own text. */
const bareTextOf = (replay: string) => (/^blocks\d+-[\w-]+$/.test(replay) ? replay : encodeReplay(restoreGame(replay)))

function weigh({ replay, rules, seed, elapsedMs }: Claim): Verdict {
  const locks: number[] = []
  const { over, score, lines, timeMs, pieces } = verifyReplay(replay, { rules, seed }, (event) => {
    if (event.type === 'lock') locks.push(event.timeMs)
  })
  if (!over) return { code: 'not-over', message: 'The game is not over yet.' }
  if (isRace(rules) && over.reason !== 'finished') {
    return { code: 'not-finished', message: 'A race counts only if it reaches its goal.' }
  }
  if (!timeMs) return { code: 'no-time', message: 'The game lasted 0 ms.' }
  if (!pieces) return { code: 'no-pieces', message: 'The game placed no piece.' }
  if (timeMs > elapsedMs + CLOCK_TOLERANCE_MS) {
    const message = `The game is faster than the clock: it took ${timeMs} ms, and was issued ${elapsedMs} ms ago.`
    // It is the server's own clock that is behind, if that has been set back.
    return { code: 'ahead-of-clock', message, retryAfterMs: timeMs - elapsedMs }
  }
  if (hasBurst(locks)) {
    return { code: 'too-fast', message: `The game placed ${BURST.pieces} pieces within ${BURST.ms / 1000} s.` }
  }
  const [bare, longest] = [bareTextOf(replay), longestFor(rules, pieces, timeMs)]
  if (bare.length > longest) {
    return {
      code: 'too-long',
      message: `The replay has ${bare.length} characters, and so short a game may have ${longest}.`,
    }
  }
  const sortKey = isRace(rules) ? timeMs : -score
  return { score, lines, timeMs, sortKey, replay: bare }
}

/** Plays a replay through, and says what it scores or why it does not count. This file is a worker thread's entry. */
export default function judge(claim: Claim): Verdict {
  try {
    return weigh(claim)
  } catch (error) {
    if (error instanceof BlocksError) return { code: error.code, message: error.message }
    throw error
  }
}
