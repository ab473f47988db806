import { useSyncExternalStore, type MouseEvent } from 'react'

/** Browsers refuse very long addresses, so past this length the history entry holds the link instead. */
const MAX_ADDRESS = 500_000

const currentAddress = () => (history.state as string | null) ?? location.href

function subscribe(listener: () => void) {
  addEventListener('popstate', listener)
  return () => removeEventListener('popstate', listener)
}

/** The page's address, which says all that it shows. */
export const useAddress = () => useSyncExternalStore(subscribe, currentAddress)

function go(method: 'pushState' | 'replaceState', { href, pathname }: URL) {
  if (href === currentAddress()) return
  if (href.length > MAX_ADDRESS) history[method](href, '', pathname)
  else history[method](null, '', href)
  dispatchEvent(new PopStateEvent('popstate'))
}

/** A link within the demo. It keeps the language of the address, which storage may be unable to. */
export function inThisLanguage(link: string): URL {
  const url = new URL(link, location.href)
  const lang = new URLSearchParams(location.search).get('lang')
  if (lang) url.searchParams.set('lang', lang)
  return url
}

export const isHere = (link: string) => inThisLanguage(link).href === currentAddress()

export const navigate = (link: string) => go('pushState', inThisLanguage(link))

export function replaceParameter(name: string, value: string) {
  const url = new URL(currentAddress())
  url.searchParams.set(name, value)
  go('replaceState', url)
}

/** False for a click that asks for a new tab or window. */
export const isPlainClick = (event: MouseEvent) => !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
