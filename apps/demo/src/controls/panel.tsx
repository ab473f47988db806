import {
  createContext,
  useContext,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type ReactNode,
} from 'react'
import { createPortal } from 'react-dom'
import { focusGame } from '../play/focus-game'
import { useLanguage } from '../words/context'
import { IconButton } from './icon'

export interface PanelProps {
  onClose(): void
}

/** What the page does when any panel comes up over it. */
export const OnPanelOpen = createContext(() => {})

/** A modal sheet over the page. It opens on its `data-first` field, and the game gets the focus back afterwards. */
export function Panel({ title, onClose, children }: PanelProps & { title: string; children: ReactNode }) {
  const { labels } = useLanguage()
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const onOpen = useEffectEvent(useContext(OnPanelOpen))

  useLayoutEffect(() => {
    onOpen()
    dialog.current!.showModal()
    const first = dialog.current!.querySelector<HTMLElement>('[data-first]')
    // The browser would scroll to the middle of a tall field, which may want its end in view.
    first?.focus({ preventScroll: first.dataset.first === 'in-place' })
  }, [])
  useEffect(() => focusGame, [])

  return createPortal(
    <dialog
      ref={dialog}
      className="panel"
      aria-labelledby={titleId}
      closedby="any"
      // React passes the closing of an inner panel up to this one.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <div className="panel-heading">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={labels.close} onClick={() => dialog.current!.close()} />
      </div>
      <div className="panel-body">{children}</div>
    </dialog>,
    document.body,
  )
}
