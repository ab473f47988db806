import { useSyncExternalStore, type MouseEvent } from 'react'

/** Browsers refuse very long addresses, so past this length the history entry holds the link instead. */
const MAX_ADDRESS = 500_000

/** One stay at an address. A link, Back and Forward each begin another; `replaceParameters` does not. */
export interface Visit {
  readonly address: string
  readonly number: number
  /** The player asked for a new game. One that is saved at this address is only offered. */
  readonly afresh: boolean
  /** The player has come back from a replay that was opened over this address. */
  readonly isReturn?: boolean
  /** The address of the match whose round is being watched. The way back to it is no new visit, so the match stays. */
  readonly matchBehind?: string
  /** The address of the round that was left for this match, to which Forward is no new visit either. */
  readonly roundAhead?: string
}

const addressInHistory = () => (typeof history.state === 'string' ? history.state : location.href)

/** How the browser came to this page: `navigate`, `reload` or `back_forward`. */
export const ARRIVAL = (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type

const isFromEmbedPage = document.referrer.startsWith(new URL('embed.html', location.href).href)

/**
 * Whoever follows a link to a seed or a position expects its first piece. A reload, or the way back from the Embed
 * page, expects the game that it left.
 */
const isChallenge = ARRIVAL === 'navigate' && !isFromEmbedPage && /[?&](seed|board|queue)=/i.test(location.search)

let visit: Visit = { address: addressInHistory(), number: 0, afresh: isChallenge }
const listeners = new Set<() => void>()

/** The language that every address of this page carries, once a link or the player has named one. */
let language = new URLSearchParams(location.search).get('lang')

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** The page's address, which says all that it shows. */
export const useVisit = () => useSyncExternalStore(subscribe, () => visit)

/** The next visit, which is to this address. */
function visitTo({ href, hash }: URL, afresh: boolean): Partial<Visit> {
  if (href === visit.matchBehind && !afresh) return { matchBehind: undefined, roundAhead: visit.address }
  if (href === visit.roundAhead && !afresh) return { matchBehind: visit.address }
  const isReturn = !hash && visit.address.startsWith(`${href}#replay=`)
  return { number: visit.number + 1, afresh, isReturn, matchBehind: undefined, roundAhead: undefined }
}

function arrive(method: 'pushState' | 'replaceState', { href, pathname }: URL, changes?: Partial<Visit>) {
  visit = { ...visit, ...changes, address: href }
  for (const listener of listeners) listener()
  // This comes last, as Safari throws once a held key has changed the address too often, and the field must go on.
  if (href.length > MAX_ADDRESS) history[method](href, '', pathname)
  else history[method](null, '', href)
}

/** A link within the demo. It keeps the page's language, which storage may be unable to. */
export function inThisLanguage(link: string): URL {
  const url = new URL(link, location.href)
  if (language && url.searchParams.get('lang') !== language) url.searchParams.set('lang', language)
  return url
}

// An earlier entry may name a language that the player has since left.
addEventListener('popstate', () => {
  const url = inThisLanguage(addressInHistory())
  arrive('replaceState', url, visitTo(url, false))
})

export const isHere = (link: string) => inThisLanguage(link).href === visit.address

/** Goes to a link of this page. With `afresh` it gives a new game, even where the link is this page already. */
export function navigate(link: string, { afresh = false } = {}) {
  if (isHere(link) && !afresh) return
  const url = inThisLanguage(link)
  arrive(isHere(link) ? 'replaceState' : 'pushState', url, visitTo(url, afresh))
}

/** Rewrites parameters in place, with no entry for Back and no new visit. An undefined value removes its name. */
export function replaceParameters(values: Readonly<Record<string, string | undefined>>) {
  const url = new URL(visit.address)
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) url.searchParams.delete(name)
    else url.searchParams.set(name, value)
  }
  arrive('replaceState', url)
}

/** Puts the address right before anything has read it. */
export function correctAddress(address: string) {
  if (address === visit.address) return
  const url = new URL(address)
  language = url.searchParams.get('lang')
  arrive('replaceState', url)
}

export function keepLanguageInAddress(tag: string) {
  language = tag
  replaceParameters({ lang: tag })
}

/** This address with another fragment. A replay is opened so, which keeps the way back to the game. */
export const withFragment = (hash: string) => Object.assign(new URL(visit.address), { hash }).href

export const watchReplay = (replay: string) => navigate(withFragment(`replay=${replay}`))

/** Gives a round of the match on screen an entry in the history, so that Back leaves it for that match. */
export const watchRound = (replay: string) =>
  arrive('pushState', new URL(withFragment(`match=${replay}`)), { matchBehind: visit.address })

/** Goes on from a round to this link. Back must not then reopen one that the match led to, in place of that match. */
export function leaveRound(link: string) {
  if (visit.matchBehind) return history.back()
  if (ARRIVAL !== 'reload' || visit.number) return navigate(link)
  const url = inThisLanguage(link)
  arrive('replaceState', url, visitTo(url, false))
}

/** False for a click that asks for a new tab or window. */
export const isPlainClick = (event: MouseEvent) => !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
