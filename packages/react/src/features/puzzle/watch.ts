import type { Game, Snapshot } from '@blocks/core'
import { isPuzzle } from '../../config/modes'
import type { Seat } from '../../runtime/seat'
import { together, type Stop } from '../../base/signal'
import { solveInSlices } from './solving'

/** A search that nobody asked for gets less than a hint does: about half a second of work. */
const WATCH_NODES = 300_000
/** After a search this small, each step of a piece among the stack is looked at too. */
const QUICK_NODES = 5000

/** Down there a piece may have no way back. */
const isAmongStack = ({ active, rows }: Snapshot) =>
  !!active && rows.slice(active.cells[0]!.y).some((row) => /[^.]/.test(row))

/** Solves the seat's puzzle anew as it is played, and tells of each game whose goal can no longer be met. */
export function watchReach(seat: Seat, onOutOfReach: (game: Game) => void): Stop {
  let last: { game: Game; position: string; isLost?: boolean } | undefined
  let isQuick = false
  let stopSolving: Stop | undefined

  function look() {
    const { game } = seat.store.getState()
    const snapshot = game.snapshot()
    const { pieces, canHold, active, over } = snapshot
    // The host has just put another kind of game in the seat.
    if (!isPuzzle(game.rules)) return stopSolving?.()
    const position = JSON.stringify([pieces, canHold, isQuick && isAmongStack(snapshot) && active, over])
    if (last?.game === game && (last.isLost || last.position === position)) return
    stopSolving?.()
    const looked: typeof last = { game, position }
    last = looked
    if (over) return
    stopSolving = solveInSlices(game, { nodes: WATCH_NODES }, ({ status, nodes }) => {
      isQuick = nodes <= QUICK_NODES
      looked.isLost = status === 'impossible'
      if (looked.isLost) onOutOfReach(game)
    })
  }

  look()
  return together(seat.follow(look), () => stopSolving?.())
}
