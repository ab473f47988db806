import type { Game } from '@blocks/core'
import { rewindGame } from '@blocks/core/replay'
import { COMMANDS, isAction } from '../../config/commands'
import { isPuzzle, isStudy } from '../../config/modes'
import type { Seat } from '../seat'
import type { GameState } from '../store'
import { replayOf } from '../../base/replay-text'

/** So many pieces back are at hand. Earlier ones, and those from before a reload, are found in the replay. */
const MAX_COPIES = 100

const piecesOf = (game: Game) => game.snapshot().pieces

/** A game cannot be wound back, only replaced, and so the host's own game has no undo. */
export const hasUndo = ({ game, isHosts, driver }: GameState) => isStudy(game.rules) && !isHosts && driver.takesInput

/** The game as the piece after so many entered. */
function fromReplay(game: Game, pieces: number): Game | undefined {
  const replay = replayOf(game)
  if (!replay) return
  const earlier = rewindGame(replay, pieces)
  while (!earlier.snapshot().active && earlier.dueIn() !== null) earlier.advance(earlier.dueIn()!)
  return earlier
}

/** Whether the piece in play has been held or lowered, which no key takes back. `entered` is the game as it came in. */
function hasLeftEntry(game: Game, entered?: Game): boolean {
  const { active, canHold, score } = game.snapshot()
  const before = entered?.snapshot()
  // Until a piece locks, only a soft drop scores.
  return !!active && !!before && (canHold !== before.canHold || score !== before.score)
}

/** Keeps a copy of a study game as each piece enters, to go back to. */
export function createUndo(seat: Seat, play: (game: Game, cause: 'undo' | 'redo') => void) {
  /** By the count of pieces locked. */
  const copies = new Map<number, Game>()
  let undone: Game[] = []

  seat.follow(({ cause, hasLocked }) => {
    const state = seat.store.getState()
    if (cause === 'new' || cause === 'restored') copies.clear()
    if (cause === 'new' || cause === 'restored' || hasLocked) undone = []
    // A game that comes back is part-way through its piece.
    if (!hasUndo(state) || cause === 'restored' || state.restored) return
    const { active, over, pieces } = state.game.snapshot()
    if (hasLocked) copies.delete(pieces)
    const hasEntered = cause === 'new' || hasLocked || copies.has(pieces - 1)
    if (active && !over && hasEntered && !copies.has(pieces)) copies.set(pieces, state.game.clone())
    copies.delete(pieces - MAX_COPIES - 1)
  })

  function goTo(copy: Game, cause: 'undo' | 'redo') {
    const wasPaused = seat.store.getState().game.snapshot().status === 'paused'
    const game = copy.clone()
    game.start()
    // The copy may have been made with keys down. A pause would let go of them too, but statistics count pauses.
    for (const action of COMMANDS.filter(isAction)) game.release(action)
    if (wasPaused) game.pause()
    else game.resume()
    play(game, cause)
    return true
  }

  return {
    undo() {
      const state = seat.store.getState()
      const { game } = state
      const isSpoilt = isPuzzle(game.rules) && hasLeftEntry(game, copies.get(piecesOf(game)))
      const pieces = piecesOf(game) - (isSpoilt ? 0 : 1)
      const earlier = hasUndo(state) && pieces >= 0 && (copies.get(pieces) ?? fromReplay(game, pieces))
      if (!earlier) return false
      undone.push(game)
      return goTo(earlier, 'undo')
    },

    redo() {
      const later = undone.pop()
      return !!later && goTo(later, 'redo')
    },
  }
}
