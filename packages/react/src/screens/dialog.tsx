import { useRef, type ReactNode } from 'react'
import { useOffer, usePageEffect, type Runtime } from '../hooks'
import { ICONS, Tool } from '../parts/icon'
import { hasFocus } from '../input/reach'
import { listen } from '../base/listen'
import { together } from '../base/signal'
import { useScreenWords } from '../words'

interface DialogProps {
  runtime: Runtime
  title: string
  /** What Enter does in a field. A dialog with this has a button of its own to leave by. */
  onSubmit?: () => void
  children: ReactNode
}

/** Keys and changes in a screen are nothing to the page's shortcuts, or to a form around the game. */
export const keepInside = (event: { stopPropagation(): void }) => event.stopPropagation()

/** The key belongs to an input method. Safari ends the composition first, and leaves only the key's code to tell by. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229

/** Makes everything else in the game unreachable, but for the live region. The page around it stays as it was. */
function coverRest(dialog: Element, root: Element) {
  const covered: Element[] = []
  for (let node = dialog; node !== root; node = node.parentElement!) {
    covered.push(
      ...[...node.parentElement!.children].filter((other) => other !== node && !other.matches('[aria-live]')),
    )
  }
  for (const element of covered) element.toggleAttribute('inert', true)
  return () => covered.forEach((element) => element.removeAttribute('inert'))
}

/** A screen over the whole game. */
export function Dialog({ runtime, title, onSubmit, children }: DialogProps) {
  const { router, session } = runtime
  const words = useScreenWords()
  const element = useRef<HTMLDivElement>(null)
  const close = session.closeDialog

  useOffer(runtime, 'confirmDialog', onSubmit ?? close)
  usePageEffect(() => {
    const dialog = element.current!
    const root = router.root()!
    const opener = root.querySelector<HTMLElement>('[data-tool]:focus')
    const main = dialog.querySelector<HTMLElement>('[data-main]')
    // A game that nobody has turned to does not take the focus.
    if (hasFocus(root)) (main ?? (dialog.lastChild as HTMLElement)).focus({ preventScroll: true })
    return together(
      coverRest(dialog, root),
      listen(dialog, {
        keydown(event) {
          keepInside(event)
          if (event.defaultPrevented || isComposing(event)) return
          if (event.key === 'Escape') {
            // Or it would also close a modal dialog of the host's around the game.
            event.preventDefault()
            session.closeDialog()
          }
          if (event.key !== 'Enter' || (event.target as Element).matches('button')) return
          // Enter in a field would also submit a form around the game.
          event.preventDefault()
          if (main) router.down('confirm')
        },
        keypress: keepInside,
        keyup: keepInside,
        // React has taken an input's change from its click or its `input`, and would let this one reach a form outside.
        change(event) {
          if (event.isTrusted && (event.target as Element).matches('input')) keepInside(event)
        },
      }),
      () => dialog.matches(':focus-within') && (opener ?? root).focus({ preventScroll: true }),
    )
  }, [router, session])

  return (
    <div
      ref={element}
      className="blocks-part blocks-dialog"
      part="dialog"
      role="dialog"
      aria-label={title}
      onInput={keepInside}
      onChange={keepInside}
    >
      <div className="blocks-heading">
        <b>{title}</b>
        {!onSubmit && <Tool label={words('close')} path={ICONS.close} onClick={close} />}
      </div>
      <div className="blocks-scroll" role="document" tabIndex={onSubmit ? -1 : 0}>
        {children}
      </div>
    </div>
  )
}
