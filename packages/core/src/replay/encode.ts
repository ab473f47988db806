import { BlocksError } from '../errors'
import { stateOf } from '../game/game'
import { storedHandling } from '../game/handling'
import { inputAt, inputsOf, MAX_PLAY_MS, type InputLog } from '../game/input-log'
import type { Setup } from '../game/setup'
import type { Game } from '../game/types'
import { writeNumber, writeText } from './digits'
import { hashOf, HEADING, writeChecksum } from './envelope'
import { tooLong } from './faults'
import { STOP, writeInput, type Trail } from './inputs'
import { writeValue } from './values'

/** The text of a game up to its first `count` inputs. */
interface Draft extends Trail {
  text: string
  hash: number
  count: number
}

// A log only grows, so a game that is saved at every lock writes just the inputs since the last time.
const drafts = /* @__PURE__ */ new WeakMap<InputLog, Draft>()

function startDraft({ seed, board, queue, rules, handling }: Setup): Draft {
  const picture = [...board].reverse().join('\n')
  const texts = [seed, picture, queue].map(writeText)
  const text = HEADING + texts.join('') + writeValue(rules) + writeValue(storedHandling(handling))
  return { text, hash: hashOf(text), count: 0, timeMs: 0, keysDown: 0 }
}

/**
 * A game as URL-safe text: its whole set-up, its timed inputs and the time reached. It needs a game made with
 * `record: true`, and throws `replay-too-long` once that has passed 1,000,000 inputs or 24 hours of play.
 */
export function encodeReplay(game: Game): string {
  const { setup, log, now, carryUs, status } = stateOf(game)
  if (!log) throw new BlocksError('not-recorded', 'The game kept no inputs; create it with record: true.')
  if (log.outgrown || now > MAX_PLAY_MS) throw tooLong()

  const draft = drafts.get(log) ?? startDraft(setup)
  drafts.set(log, draft)
  const fresh = inputsOf(log, draft.count)
    .map((input) => writeInput(draft, input))
    .join('')
  draft.text += fresh
  draft.hash = hashOf(fresh, draft.hash)
  draft.count = log.length

  // A fraction of a millisecond counts only in a game that has begun and can go on.
  const fraction = status === 'playing' || status === 'paused' ? carryUs : 0
  const ending = writeInput({ ...draft }, inputAt(now, STOP)) + writeNumber(fraction)
  return draft.text + ending + writeChecksum(hashOf(ending, draft.hash))
}
