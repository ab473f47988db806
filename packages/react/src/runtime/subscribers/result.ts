import { restoreGame } from '@blocks/core/replay'
import { checkChoices, type ModeOptions } from '../../config/modes'
import { together } from '../../base/signal'
import type { Solo } from '../solo'
import type { Standing } from '../../storage/records'
import { replayOf } from '../../base/replay-text'
import { idOf } from '../../storage/entries'

interface Kept {
  readonly replay: string
  readonly choices?: ModeOptions
  readonly standing: Standing
}

/** Keeps a game's result in this tab until the next game, through a reload or a link. `order` tells like games apart. */
export function keepResult(solo: Solo, order: () => number) {
  const { seat, store } = solo
  const { setup } = solo.terms()
  const shelf = solo.shelf()
  const note = () => shelf.note(`result:${idOf(setup.identity)}#${order()}`)

  return {
    /** Puts the kept result back in the seat. Returns whether there was one. */
    recall() {
      try {
        const { replay, choices, standing } = JSON.parse(note().read() ?? '') as Kept
        solo.play(restoreGame(replay), { cause: 'restored', choices: checkChoices(setup.mode, choices) })
        seat.setStanding(standing)
        return true
      } catch {
        // None was kept, or another version kept it. The records still have its score.
        return false
      }
    },

    stop: together(
      seat.on(({ type }) => {
        if (type !== 'gameOver' || setup.game) return
        const { game, choices, standing } = store.getState()
        note().write(JSON.stringify({ replay: replayOf(game), choices, standing }))
      }),
      seat.follow(({ cause }) => {
        if (cause === 'new' && !setup.game) note().write(null)
      }),
    ),
  }
}
