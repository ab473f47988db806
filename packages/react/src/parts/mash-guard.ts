import { useRef, type MouseEvent, type PointerEvent } from 'react'
import type { Runtime } from '../hooks'

/** Handlers for a card that comes up under thumbs that are still tapping where the keys were. It lets those taps pass. */
export function useMashGuard({ router, store }: Runtime) {
  const isMashing = useRef(false)
  return {
    onPointerDown({ pointerType }: PointerEvent) {
      const wasAskedFor = store.getState().snapshot.over?.reason === 'ended'
      isMashing.current = pointerType === 'touch' && !wasAskedFor && !router.isCalm()
    },
    onClickCapture(event: MouseEvent) {
      if (!isMashing.current) return
      isMashing.current = false
      event.preventDefault()
      event.stopPropagation()
    },
  }
}
