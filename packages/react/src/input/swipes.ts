import type { Action } from '@blocks/core'
import type { Seat } from '../session/seat'
import type { Session } from '../session/session'
import { cameFrom, listen } from './listen'
import type { Router } from './router'

/** How far down a swipe must go to drop, in pixels. */
const DROP_PX = 40

/** Keys take their own touches. The drop key is so wide beside swipes that one may begin on it, and it waits for a tap. */
const NOT_FOR_SWIPES = '[data-action]:not([data-action=hardDrop]), .blocks-dialog'

interface Swipe {
  readonly seat: Seat
  readonly cellPx: number
  readonly startX: number
  readonly startY: number
  /** How many pieces had locked when it began. */
  readonly pieces: number
  /** Cells that it has moved the piece, to the right. */
  steps: number
  sideways: boolean
}

/** Whether a finger on the well moves this seat's piece. */
export const takesSwipes = (seat: Seat) => seat.store.getState().settings.touch === 'swipes'

/** As the screen shows it, so with any zoom or transform of the host's. */
function cellWidthAt(root: HTMLElement, index: number) {
  const area = root.querySelector(`[data-seat="${index}"]`) ?? root
  return area.querySelector('[data-part=well] .blocks-cell')?.getBoundingClientRect().width
}

/** Moves the piece with a finger, cell by cell, and drops it on a swipe down. Each finger is followed on its own. */
export function attachSwipes(root: HTMLElement, { session, router }: { session: Session; router: Router }) {
  const swipes = new Map<number, Swipe>()
  const end = ({ pointerId }: PointerEvent) => swipes.delete(pointerId)
  const act = ({ seat }: Swipe, action: Action) => session.timed(() => seat.store.getState().game.act(action))

  return listen(root, {
    pointerdown(event) {
      const [seat] = router.players()
      if (event.pointerType === 'mouse' || !seat || !takesSwipes(seat) || cameFrom(event, NOT_FOR_SWIPES)) return
      const cellPx = cellWidthAt(root, session.seats.indexOf(seat))
      if (!cellPx) return
      const { pointerId, clientX: startX, clientY: startY } = event
      const { pieces } = seat.store.getState().snapshot
      swipes.set(pointerId, { seat, cellPx, startX, startY, pieces, steps: 0, sideways: false })
    },

    pointermove({ pointerId, clientX, clientY }) {
      const swipe = swipes.get(pointerId)
      const { status, dialog, policy } = session.store.getState()
      const isInPlay = status === 'playing'
      if (!swipe || dialog || !(isInPlay || (status === 'ready' && !policy.countsIn))) return
      const across = clientX - swipe.startX
      const down = clientY - swipe.startY
      if (!swipe.sideways && down > 1.5 * Math.abs(across)) {
        if (down < DROP_PX || !isInPlay) return
        // A swipe that was meant for a piece that has since locked must not drop the next.
        if (swipe.seat.store.getState().snapshot.pieces === swipe.pieces) act(swipe, 'hardDrop')
        swipes.delete(pointerId)
        return
      }
      // A little past half a cell, so that a finger resting on the line does not make the piece tremble.
      while (Math.abs(across / swipe.cellPx - swipe.steps) > 0.6) {
        const step = Math.sign(across / swipe.cellPx - swipe.steps)
        if (!swipe.sideways) router.focus()
        swipe.sideways = true
        swipe.steps += step
        act(swipe, step < 0 ? 'left' : 'right')
      }
    },

    pointerup: end,
    pointercancel: end,
  })
}
