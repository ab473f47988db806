import { useRef, type ReactNode } from 'react'
import { useCommand, usePageEffect, type Runtime } from '../hooks'
import { ICONS, Tool } from '../parts/icon'
import { listen, together } from '../input/listen'
import { useScreenWords } from '../words/words'

interface DialogProps {
  runtime: Runtime
  title: string
  /** What Enter does in a field. A dialog with this has a button of its own to leave by. */
  onSubmit?: () => void
  children: ReactNode
}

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
  const { input, store } = runtime
  const words = useScreenWords()
  const element = useRef<HTMLDivElement>(null)
  const close = () => store.setState({ dialog: null })

  useCommand(runtime, 'confirmDialog', onSubmit ?? close)
  usePageEffect(() => {
    const dialog = element.current!
    const root = input.root!
    const opener = root.querySelector<HTMLElement>('[data-tool]:focus')
    const main = dialog.querySelector<HTMLElement>('[data-main]')
    // A game that nobody has turned to does not take the focus.
    if (input.hasFocus()) (main ?? (dialog.lastChild as HTMLElement)).focus({ preventScroll: true })
    const keepInside = (event: KeyboardEvent) => event.stopPropagation()
    return together(
      coverRest(dialog, root),
      listen(dialog, {
        keydown(event) {
          keepInside(event)
          if (event.defaultPrevented) return
          if (event.key === 'Escape') store.setState({ dialog: null })
          if (event.key !== 'Enter' || (event.target as Element).matches('button')) return
          // Enter in a field would also submit a form around the game.
          event.preventDefault()
          if (main) input.down('confirm')
        },
        keypress: keepInside,
        keyup: keepInside,
      }),
      () => dialog.matches(':focus-within') && (opener ?? root).focus({ preventScroll: true }),
    )
  }, [input, store])

  return (
    <div ref={element} className="blocks-part blocks-dialog" part="dialog" role="dialog" aria-label={title}>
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
