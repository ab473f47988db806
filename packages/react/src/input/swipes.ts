import type { Controls } from '../session/controls'
import type { GameStore } from '../session/store'
import type { Input } from './router'
import { cameFrom, listen } from './listen'

/** How far down a swipe must go to drop, in pixels. */
const DROP_PX = 40

interface Swipe {
  readonly id: number
  readonly cellPx: number
  readonly startX: number
  readonly startY: number
  /** How many pieces had locked when it began. */
  readonly pieces: number
  /** Cells that it has moved the piece, to the right. */
  steps: number
  sideways: boolean
}

/** Moves the piece with a finger, cell by cell, and drops it on a swipe down. */
export function attachSwipes(root: HTMLElement, store: GameStore, controls: Controls, input: Input) {
  let swipe: Swipe | undefined

  function end({ pointerId }: PointerEvent) {
    if (pointerId === swipe?.id) swipe = undefined
  }

  return listen(root, {
    pointerdown(event) {
      const cellPx = root.querySelector('[data-part=well] .blocks-cell')?.getBoundingClientRect().width
      if (event.pointerType === 'mouse' || !cellPx || cameFrom(event, '.blocks-key, .blocks-dialog')) return
      const { pointerId: id, clientX: startX, clientY: startY } = event
      swipe = { id, cellPx, startX, startY, pieces: store.getState().snapshot.pieces, steps: 0, sideways: false }
    },

    pointermove({ pointerId, clientX, clientY }) {
      const { snapshot, autoplaying, dialog } = store.getState()
      const inPlay = snapshot.status === 'playing'
      if (pointerId !== swipe?.id || autoplaying || dialog || !(inPlay || snapshot.status === 'ready')) return
      const across = clientX - swipe.startX
      const down = clientY - swipe.startY
      if (!swipe.sideways && down > 1.5 * Math.abs(across)) {
        if (down < DROP_PX || !inPlay) return
        // A swipe that was meant for a piece that has since locked must not drop the next.
        if (snapshot.pieces === swipe.pieces) controls.act('hardDrop')
        swipe = undefined
        return
      }
      // A little past half a cell, so that a finger resting on the line does not make the piece tremble.
      while (Math.abs(across / swipe.cellPx - swipe.steps) > 0.6) {
        const step = Math.sign(across / swipe.cellPx - swipe.steps)
        if (!swipe.sideways) input.focus()
        swipe.sideways = true
        swipe.steps += step
        controls.act(step < 0 ? 'left' : 'right')
      }
    },

    pointerup: end,
    pointercancel: end,
  })
}
