import { useRef, useState, type ReactNode } from 'react'
import { usePageEffect, type Runtime } from '../hooks'
import { cameFrom, listen } from '../base/listen'
import { can } from '../runtime/offers'
import { together } from '../base/signal'
import { useScreenWords } from '../words'
import { ICONS, Tool } from './icon'

const buttonOf = (menu: HTMLElement) => menu.parentElement!.querySelector<HTMLElement>('[data-tool=more]')!

/** A button that shows more tools, with their names. They cover the well, so the game waits. */
export function ToolMenu({ runtime: { session, router }, children }: { runtime: Runtime; children: ReactNode }) {
  const words = useScreenWords()
  const [isOpen, setOpen] = useState(false)
  const list = useRef<HTMLDivElement>(null)

  usePageEffect(() => {
    if (!isOpen) return
    const menu = list.current!
    const button = buttonOf(menu)
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().some((node) => node === menu || node === button)) setOpen(false)
    }
    button.focus({ preventScroll: true })
    return together(
      listen(menu.ownerDocument, { pointerdown: closeIfOutside, focusin: closeIfOutside }),
      // Inside a shadow root, the document hears nothing of the focus moving.
      listen(router.root()!, { focusin: closeIfOutside }),
      listen(menu.parentElement!, {
        keydown(event) {
          if (event.key !== 'Escape') return
          event.preventDefault()
          event.stopPropagation()
          button.focus()
          setOpen(false)
        },
      }),
      session.store.subscribe(({ status, countdown }, before) => {
        if (countdown || (status === 'playing' && before.status !== 'playing')) setOpen(false)
      }),
    )
  }, [isOpen, session, router])

  function toggle() {
    if (!isOpen && can(session.store.getState(), 'pause')) session.pause()
    setOpen(!isOpen)
  }

  return (
    <>
      <Tool name="more" label={words('moreTools')} path={ICONS.more} isOpen={isOpen} onClick={toggle} />
      <div
        ref={list}
        className="blocks-menu"
        part="menu"
        role="group"
        aria-label={words('moreTools')}
        hidden={!isOpen}
        onClickCapture={({ nativeEvent, currentTarget: menu }) => {
          // A switch stays in view, to show its new state.
          if (!cameFrom(nativeEvent, 'button:not([aria-pressed])')) return
          // The chosen tool is about to be hidden. After a click the keys are the game's again.
          if (nativeEvent.detail) router.focus()
          else buttonOf(menu).focus()
          setOpen(false)
        }}
      >
        {children}
      </div>
    </>
  )
}
