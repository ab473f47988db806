import type { Game } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { checkChoices, isPuzzle, type ModeOptions } from '../../config/modes'
import type { Solo } from '../solo'
import { keepsRecords } from '../store'
import { refileSaves } from '../../storage/migrate'
import { progressOf } from '../../storage/progress'
import { replayOf } from '../../base/replay-text'
import { openSave, type Found } from '../../storage/saves'
import { keepSaving } from './saving'

interface Stored {
  readonly replay: string
  readonly choices?: ModeOptions
}

export type SavedGame = Found<{ game: Game; choices?: ModeOptions }>

/** Saves the game in the seat, under a name that follows from the props. */
export function keepSaved({ seat, session, store, terms, shelf }: Solo) {
  const { setup } = terms()
  const parse = ({ replay, choices }: Stored) => ({
    game: restoreGame(replay),
    choices: checkChoices(setup.mode, choices),
  })
  const isSaved = !setup.game && shelf().isStored
  // A row of puzzles must not push a long game out.
  const group = isPuzzle(setup.rules) ? 'puzzle' : 'game'
  if (isSaved) refileSaves(shelf().keyOf('')!, group, setup)
  const save = openSave(shelf(), group, setup.identity, parse)

  function write() {
    const state = store.getState()
    const { game, choices } = state
    const { status } = game.snapshot()
    if (status === 'ready' || status === 'over') return save.clear()
    const replay = replayOf(game)
    return replay !== null && save.write({ replay, choices }, progressOf(game, keepsRecords(state)))
  }

  return {
    order: save.order,
    key: save.key,
    isKept: save.isKept,
    find: save.find,
    findOrphan: save.findOrphan,
    stop: isSaved ? keepSaving(session, seat, save, write) : () => {},
  }
}
