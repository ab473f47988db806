import type { Game } from '@blocks/core'
import type { Director } from './director'
import { isStudy } from '../config/modes'
import type { GameState } from './store'

const MAX_UNDO = 100

const piecesOf = (game?: Game) => game?.snapshot().pieces ?? -1

/** Keeps a copy of a study game as each piece enters, to go back to. */
export function createUndo({ store, rewind }: Director) {
  let copies: Game[] = []
  let followed: Game | undefined

  function note({ game, snapshot, ownsClock }: GameState) {
    if (game !== followed) copies = []
    followed = game
    if (!isStudy(game.rules) || !ownsClock || !snapshot.active || snapshot.over) return
    if (snapshot.pieces > piecesOf(copies.at(-1))) copies = [...copies.slice(-MAX_UNDO), game.clone()]
  }

  return {
    follow() {
      note(store.getState())
      return store.subscribe(note)
    },

    /** Goes back by one piece. Returns whether there was one. */
    goBack() {
      const { pieces, status } = store.getState().snapshot
      const earlier = copies.filter((copy) => piecesOf(copy) < pieces)
      if (!earlier.length || status === 'paused') return false
      copies = earlier
      followed = earlier.at(-1)!.clone()
      // The copy may have been made with keys down, and a pause lets go of them.
      followed.start()
      followed.pause()
      followed.resume()
      rewind(followed)
      return true
    },
  }
}
