import { together, type Stop } from '../../base/signal'
import type { Runtime } from '../../hooks'
import type { EventOf } from './manner'
import type { TintedCell } from './sparks'

export interface Gone {
  readonly clear: EventOf<'clear'>
  /** The piece that made it. */
  readonly lock: EventOf<'lock'>
  readonly cells: readonly TintedCell[]
}

/** The cells of these rows. One that the rows do not show, as in a hidden stack, gets the piece's colour. */
function cellsOf(rows: readonly string[], clear: EventOf<'clear'>, { cells, kind }: EventOf<'lock'>) {
  return clear.rows.flatMap((y) =>
    [...rows[y]!].map((letter, x) => {
      const isOfPiece = clear.chain === 1 && cells.some((cell) => cell.x === x && cell.y === y)
      return { x, y, tint: isOfPiece || letter === '.' ? kind : letter }
    }),
  )
}

/** Hears full rows leave the well: at once, or when the clear delay is over. */
export function onRowsGone({ on, store }: Runtime, listener: (gone: Gone) => void): Stop {
  let lock: EventOf<'lock'> | undefined
  let going: Gone | undefined
  return together(
    on((event) => {
      if (event.type === 'lock') lock = event
      // Events come before the store has their snapshot, so it still shows the rows.
      if (event.type === 'clear' && lock) {
        going = { clear: event, lock, cells: cellsOf(store.getState().snapshot.rows, event, lock) }
      }
    }),
    store.subscribe(({ game, snapshot }, before) => {
      const gone = going
      if (game !== before.game) going = undefined
      else if (gone && !snapshot.clearing.length && snapshot.status !== 'paused') {
        going = undefined
        listener(gone)
      }
    }),
  )
}

const FALL_MS = 230
/** The share of that for which the rows hang, so that the gap is seen. */
const HANG = 0.35

/** The rows are in their new places already, so each is shown coming down from where it was. */
export function dropRows(stack: Element, rows: readonly string[], cleared: readonly number[], isStepped: boolean) {
  const elements = [...stack.children].reverse()
  return elements.flatMap((element, y) => {
    const fallen = cleared.reduce((count, gone) => (gone <= y + count ? count + 1 : count), 0)
    if (!fallen || !/[^.]/.test(rows[y] ?? '')) return []
    const transform = `translateY(${-100 * fallen}%)`
    const easing = isStepped ? `steps(${fallen})` : 'cubic-bezier(0.5, 0, 0.9, 0.6)'
    return element.animate([{ transform }, { transform, offset: HANG, easing }, { transform: 'none' }], FALL_MS)
  })
}
