import { useRef, type KeyboardEvent, type PointerEvent } from 'react'
import { ICONS, Icon } from '../../parts/icon'
import type { DiagramWords } from './describe'

/** How far a finger goes sideways to turn a page. */
const SWIPE_PX = 32

interface Paging {
  /** From 0. */
  index: number
  count: number
  turnTo(index: number): void
}

/** The handlers with which keys and swipes turn the pages. Keys count only while the focus is inside. */
export function usePagingHandlers({ index, count, turnTo }: Paging) {
  const touched = useRef<{ x: number; y: number }>(undefined)
  return {
    onKeyDown(event: KeyboardEvent) {
      const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: count - 1 }[event.key]
      if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return
      event.preventDefault()
      event.stopPropagation()
      turnTo(wanted)
    },
    onPointerDown({ pointerType, clientX, clientY }: PointerEvent) {
      // A mouse that is dragged selects the comment.
      touched.current = pointerType === 'mouse' ? undefined : { x: clientX, y: clientY }
    },
    onPointerUp({ clientX, clientY }: PointerEvent) {
      const { x = clientX, y = clientY } = touched.current ?? {}
      touched.current = undefined
      if (Math.abs(clientX - x) > Math.max(SWIPE_PX, Math.abs(clientY - y))) turnTo(index + Math.sign(x - clientX))
    },
  }
}

/** The buttons that turn the pages. At either end one does nothing, but keeps the focus. */
export function Pager({ index, count, turnTo, words }: Paging & { words: DiagramWords }) {
  const button = (label: string, path: string, wanted: number) => (
    <button
      type="button"
      part="tool"
      title={label}
      aria-label={label}
      aria-disabled={wanted < 0 || wanted >= count}
      onClick={() => turnTo(wanted)}
    >
      <Icon path={path} />
    </button>
  )
  return (
    <span className="blocks-diagram-pager" part="pager">
      {button(words('previousPage'), ICONS.left, index - 1)}
      <span aria-hidden>{`${words.number(index + 1)} / ${words.number(count)}`}</span>
      {button(words('nextPage'), ICONS.right, index + 1)}
    </span>
  )
}
