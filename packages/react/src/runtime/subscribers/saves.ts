import type { Game } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { checkChoices, isPuzzle, type ModeOptions } from '../../config/modes'
import type { Solo } from '../solo'
import { openSave, replayOf, type Found } from '../../storage/saves'
import { keepSaving } from './saving'

interface Stored {
  readonly replay: string
  readonly choices?: ModeOptions
}

export type SavedGame = Found<{ game: Game; choices?: ModeOptions }>

/** Saves the game in the seat, under a name that follows from the props. */
export function keepSaved({ seat, session, store, table, keyFor }: Solo) {
  const { setup } = table()
  const parse = ({ replay, choices }: Stored) => ({
    game: restoreGame(replay),
    choices: checkChoices(setup.mode, choices),
  })
  // Only so many saves are kept under one prefix, and a row of puzzles must not push a long game out.
  const prefix = setup.game ? null : keyFor(isPuzzle(setup.rules) ? 'puzzle:' : 'game:')
  const save = openSave(prefix, [setup.identity, setup.spelling], parse, session.report)

  function write() {
    const { game, choices } = store.getState()
    const { status } = game.snapshot()
    if (status === 'ready' || status === 'over') return save.clear()
    const replay = replayOf(game)
    return replay !== null && save.write({ replay, choices })
  }

  return {
    order: save.order,
    find: save.find,
    findOrphan: save.findOrphan,
    stop: prefix ? keepSaving(session, seat, save, write) : () => {},
  }
}
