import type { Action } from '@blocks/core'
import type { Seat } from '../runtime/seat'
import type { Session } from '../runtime/session'
import { cameFrom, listen } from '../base/listen'
import type { Router } from '../runtime/router'

/** How far down a swipe must go to drop, in pixels. */
const DROP_PX = 40

/** In a box too small for keys, a cell can be narrower than a finger can aim. A step is then this many pixels. */
const SHORTEST_STEP_PX = 14

/** How far a finger may stray and still tap or rest, in pixels. */
const STILL_PX = 10

/** A finger that stays still for this long is resting, and no longer tapping. */
const REST_MS = 250

/** Keys take their own touches. The drop key is so wide beside swipes that one may begin on it, and it waits for a tap. */
const NOT_FOR_SWIPES = '[data-action]:not([data-action=hardDrop]), .blocks-dialog, .blocks-slot'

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
  /** There are no keys, so this finger also turns, holds and soft drops. */
  readonly isKeyless: boolean
  /** The timer that makes a tap a rest. Only for as long as it may still be a tap. */
  tap?: ReturnType<typeof setTimeout>
}

/** Whether a finger on the well moves this seat's piece. */
export const takesSwipes = (seat: Seat) => seat.store.getState().settings.touch === 'swipes'

/** The stylesheet takes the keys away from a box that has no room for them, and says so by a variable. */
function hasNoKeys(root: HTMLElement) {
  const body = root.querySelector('.blocks-body')
  return !!body && !!getComputedStyle(body).getPropertyValue('--_blocks-keyless')
}

/** As the screen shows it, so with any zoom or transform of the host's. */
function cellWidthAt(root: HTMLElement, index: number) {
  const area = root.querySelector(`[data-seat="${index}"]`) ?? root
  return area.querySelector('[data-part=well] .blocks-cell')?.getBoundingClientRect().width
}

/**
 * Moves the piece with a finger, cell by cell, and drops it on a swipe down. Each finger is followed on its own.
 * Where there are no keys, a tap turns, a swipe up holds, and a resting finger soft drops.
 */
export function attachSwipes(root: HTMLElement, { session, router }: { session: Session; router: Router }) {
  const swipes = new Map<number, Swipe>()
  const act = ({ seat }: Swipe, action: Action) => session.timed(() => seat.store.getState().game.act(action))

  function ruleOutTap(swipe: Swipe) {
    clearTimeout(swipe.tap)
    swipe.tap = undefined
  }

  function end({ pointerId }: Pick<PointerEvent, 'pointerId'>) {
    const swipe = swipes.get(pointerId)
    swipes.delete(pointerId)
    if (!swipe?.isKeyless) return
    ruleOutTap(swipe)
    router.up(pointerId)
  }

  const isPlaying = () => session.store.getState().status === 'playing'

  const stopListening = listen(root, {
    pointerdown(event) {
      const [seat] = router.players()
      if (event.pointerType === 'mouse' || !seat || cameFrom(event, NOT_FOR_SWIPES)) return
      const isKeyless = hasNoKeys(root)
      if (!isKeyless && !takesSwipes(seat)) return
      const drawnPx = cellWidthAt(root, session.seats.indexOf(seat))
      if (!drawnPx) return
      const cellPx = isKeyless ? Math.max(drawnPx, SHORTEST_STEP_PX) : drawnPx
      const { pointerId, clientX: startX, clientY: startY } = event
      const { pieces } = seat.store.getState().snapshot
      const swipe: Swipe = { seat, cellPx, startX, startY, pieces, steps: 0, sideways: false, isKeyless }
      swipes.set(pointerId, swipe)
      if (!isKeyless || !isPlaying() || cameFrom(event, 'button, a')) return
      swipe.tap = setTimeout(() => {
        swipe.tap = undefined
        if (isPlaying()) router.down('softDrop', pointerId, seat)
      }, REST_MS)
    },

    pointermove({ pointerId, clientX, clientY }) {
      const swipe = swipes.get(pointerId)
      const { status, dialog, policy } = session.store.getState()
      const isInPlay = status === 'playing'
      if (!swipe || dialog || !(isInPlay || (status === 'ready' && !policy.countsIn))) return
      const across = clientX - swipe.startX
      const down = clientY - swipe.startY
      if (Math.hypot(across, down) > STILL_PX) ruleOutTap(swipe)
      // Where cells are tiny, the wobble of a tap is as wide as one.
      if (swipe.tap) return
      const along = swipe.isKeyless ? Math.abs(down) : down
      if (!swipe.sideways && along > 1.5 * Math.abs(across)) {
        if (along < DROP_PX || !isInPlay) return
        // A swipe that was meant for a piece that has since locked must not drop the next.
        if (swipe.seat.store.getState().snapshot.pieces === swipe.pieces) act(swipe, down > 0 ? 'hardDrop' : 'hold')
        return end({ pointerId })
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

    pointerup(event) {
      const swipe = swipes.get(event.pointerId)
      if (swipe?.tap && isPlaying()) act(swipe, 'rotateCw')
      end(event)
    },

    pointercancel: end,
  })

  return () => {
    stopListening()
    for (const pointerId of swipes.keys()) end({ pointerId })
  }
}
