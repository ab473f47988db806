import { langAt, type Shell } from '../element/face'
import { sheetOf } from '../element/sheets'
import css from './placeholder.css?inline'

/** Gives the CSS with which a tag is as large as it will be when it is drawn. Its root holds `<div><slot></div>`. */
export type Room = (element: HTMLElement) => string

/** These are needed when nothing else can be fetched, so they are not among the labels. */
const FAILURES: Record<string, [message: string, button: string]> = {
  en: ['This could not be loaded.', 'Try again'],
  de: ['Das konnte nicht geladen werden.', 'Erneut versuchen'],
  es: ['No se ha podido cargar.', 'Reintentar'],
  ja: ['読み込めませんでした。', '再試行'],
  zh: ['无法加载。', '重试'],
}

interface Options {
  room: Room
  takesFocus: boolean
  onWanted(): void
}

/** What a tag shows until its code has come: nothing, at its final size, or why the code did not come. */
export function createPlaceholder({ element, root }: Shell, { room, takesFocus, onWanted }: Options) {
  const make = <Tag extends 'div' | 'p' | 'button'>(tag: Tag, fields?: Partial<HTMLElementTagNameMap[Tag]>) =>
    Object.assign(document.createElement(tag), fields)
  const box = make('div')
  // Tab must not pass over a game only because it is far down the page.
  if (takesFocus) Object.assign(box, { tabIndex: 0, role: 'group', ariaLabel: 'Blocks', onfocus: onWanted })
  box.append(document.createElement('slot'))
  root.append(box)

  function show() {
    const sheet = sheetOf(root, css + room(element))
    if (sheet) root.adoptedStyleSheets = [sheet]
  }

  function sayFailure(onclick: () => void) {
    const asked = langAt(element).slice(0, 2).toLowerCase()
    const lang = asked in FAILURES ? asked : 'en'
    const [message, again] = FAILURES[lang]!
    const card = make('p', { role: 'alert', lang, textContent: message })
    card.append(make('button', { type: 'button', textContent: again, onclick }))
    addEventListener('online', onclick, { once: true })
    return card
  }

  return {
    sayFailure,

    show() {
      show()
      // The parser connects a tag before it has read the text inside, by which a diagram is sized.
      if (document.readyState === 'loading') requestAnimationFrame(() => box.isConnected && show())
    },

    showFailure() {
      const card = sayFailure(onWanted)
      const hadFocus = root.activeElement
      box.replaceChildren(card)
      if (hadFocus) card.querySelector('button')!.focus()
    },

    /** Returns whether it had the focus. */
    remove() {
      const hadFocus = !!root.activeElement
      box.remove()
      root.adoptedStyleSheets = []
      return hadFocus
    },
  }
}
