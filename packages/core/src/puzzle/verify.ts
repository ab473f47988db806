import { BlocksError } from '../errors'
import { stateOf } from '../game/game'
import { codeOf, FINISH } from '../game/input-log'
import type { Setup } from '../game/setup'
import type { Snapshot } from '../game/types'
import { decodeReplay } from '../replay/decode'
import { finish, play } from '../replay/restore'
import { createPuzzle } from './create'
import type { Puzzle } from './puzzle'

/** All that makes a puzzle the same puzzle. Empty rows over a picture do not. */
const partsOf = ({ rules, board, queue }: Setup): Record<string, unknown> => ({
  ...rules,
  board: board.slice(0, board.map((row) => /[^.]/.test(row)).lastIndexOf(true) + 1),
  queue,
})

/**
 * Plays a replay of a puzzle through and returns its last snapshot: the puzzle was solved if `over.reason` is
 * `finished`. Throws `replay-mismatch`, before playing any of it, for a replay of anything else.
 */
export function verifyPuzzle(replay: string, puzzle: Puzzle | string): Snapshot {
  const wanted = partsOf(stateOf(createPuzzle(puzzle)).setup)
  const decoded = decodeReplay(replay)
  const played = partsOf(stateOf(decoded.game).setup)
  const differing = Object.keys({ ...wanted, ...played }).filter(
    (name) => JSON.stringify(wanted[name]) !== JSON.stringify(played[name]),
  )
  if (differing.length) {
    throw new BlocksError('replay-mismatch', `The replay is not of this puzzle: it differs in ${differing.join(', ')}.`)
  }
  // A match ends its winner's game with `finished`, which must not pass for a goal that was met.
  if (decoded.inputs.some((input) => codeOf(input) === FINISH)) {
    throw new BlocksError('replay-mismatch', 'The replay claims to have won a match, which no puzzle is.')
  }
  play(decoded.game, decoded.inputs)
  return finish(decoded).snapshot()
}
