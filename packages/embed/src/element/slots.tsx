import type { Slots } from '@blocks/react'
import { SLOT_NAMES } from '@blocks/react/internal'
import { useLayoutEffect, useState, type ReactNode } from 'react'

/** As text, so that a change inside a slot draws nothing. */
const filledIn = ({ children }: Element) =>
  SLOT_NAMES.filter((name) => [...children].some(({ slot }) => slot === name)).join(' ')

/** Gives a `<slot>` for each name that one of the element's children has. The others take no room. */
export function WithSlots({ element, children }: { element: Element; children(slots: Slots): ReactNode }) {
  const [filled, setFilled] = useState(() => filledIn(element))
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setFilled(filledIn(element)))
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['slot'] })
    return () => observer.disconnect()
  }, [element])
  return children(
    Object.fromEntries((filled.match(/\w+/g) ?? []).map((name) => [name, <slot key={name} name={name} />])),
  )
}
