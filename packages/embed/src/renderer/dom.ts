export type Props = Record<string, unknown>

type Style = Record<string, string> | undefined

function setStyle({ style }: HTMLElement, next: Style, before: Style) {
  for (const name in { ...before, ...next }) {
    const cssName = name.replace(/[A-Z]/g, '-$&').toLowerCase()
    if (next?.[name] !== before?.[name]) style.setProperty(cssName, next?.[name] ?? null)
  }
}

function setListener(element: Element, name: string, next: EventListener, before: EventListener) {
  const [, event, capture] = /^on(.+?)(Capture)?$/.exec(name)!
  // In React, a field's `onChange` fires as it is edited.
  const type = event === 'Change' ? 'input' : event!.toLowerCase()
  element.removeEventListener(type, before, !!capture)
  element.addEventListener(type, next, !!capture)
}

export function setRef(ref: unknown, value: unknown) {
  if (typeof ref === 'function') ref(value)
  else if (ref) (ref as { current: unknown }).current = value
}

/** Brings an element from one set of props to the next. Its children must be in place, for a `select`'s sake. */
export function setProps(element: HTMLElement, next: Props, before: Props = {}) {
  for (const name in { ...before, ...next }) {
    const value = next[name]
    if (value === before[name] || name === 'children') continue
    if (name === 'ref') setRef(value, element)
    else if (name === 'style') setStyle(element, value as Style, before[name] as Style)
    else if (name.startsWith('on')) setListener(element, name, value as EventListener, before[name] as EventListener)
    else if (name === 'value' || name === 'checked') Object.assign(element, { [name]: value })
    // Only `aria-` and `data-` attributes spell out false.
    else if (value == null || (value === false && !name.includes('-'))) element.removeAttribute(attributeOf(name))
    else element.setAttribute(attributeOf(name), String(value))
  }
}

const attributeOf = (name: string) => (name === 'className' ? 'class' : name)
