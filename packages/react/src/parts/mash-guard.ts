import { useRef, type MouseEvent, type PointerEvent } from 'react'
import type { Runtime } from '../hooks'

/** Handlers for a card that comes up under thumbs that are still tapping where the keys were. It lets those taps pass. */
export function useMashGuard({ router, store }: Runtime) {
  /** Undefined until a pointer has gone down on the card. */
  const isMashing = useRef<boolean>(undefined)
  return {
    onPointerDown({ pointerType }: PointerEvent) {
      const wasAskedFor = store.getState().snapshot.over?.reason === 'ended'
      isMashing.current = pointerType === 'touch' && !wasAskedFor && !router.isCalm()
    },
    onClickCapture(event: MouseEvent) {
      // The tap that ended the game went down on a key, but its click lands on what has come up there since.
      if (!(isMashing.current ?? (event.detail > 0 && !router.isCalm()))) return
      isMashing.current = false
      event.preventDefault()
      event.stopPropagation()
    },
  }
}
