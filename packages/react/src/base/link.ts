// The links that lead back to a host's page with something in them: a room, or a round to watch.

/** What a link can carry. */
export type Carried = 'room' | 'match'

/** Some servers refuse a longer address, so a value that would make one goes in the fragment, which is never sent. */
const MAX_SENT = 2000

/** On a page with no fragment of its own, ours is the whole of it. A redirect may have escaped the `=`. */
const WHOLE_FRAGMENT = /^#(room|match)(?:=|%(?:25)*3D)([^&]*).*/i

/** Among a host's own parameters ours has a longer name, since a hotel's `room` is none of ours. */
const PARAMETER = /[?&](?:amp;)?blocks-(room|match)(?:=|%(?:25)*3D)([^&#]*)/gi

/** What a sentence or a chat leaves at the end of a link, or a tracker adds to it. */
const LEFTOVERS = /(?:\?(?:utm_|fbclid|gclid).*|[\p{P}\p{Z}\p{C}<>`~|]+)$/u

/** A name that ends as a sentence might is closed by this, so that all of it is kept. */
const CLOSE = '.end'

/** What a browser sends of an address, and its fragment. */
const partsOf = (address: string) => [address.replace(/#.*/s, ''), address.replace(/^[^#]*/, '')] as const

/** The page's address, less anything that one of our links has put in it. */
export function pageAddress(address = location.href) {
  const [sent, fragment] = partsOf(address)
  const without = (text: string) =>
    text
      .replace(PARAMETER, (found) => (found.startsWith('?') ? '?' : ''))
      .replace(/\?&|\?$/, (left) => left.slice(0, -1))
  return without(sent) + without(fragment.replace(WHOLE_FRAGMENT, '')).replace(/^#$/, '')
}

/** A link to this page that carries the value. A fragment of the host's, by which it may route, stays as it is. */
export function makeLink(name: Carried, value: string, address = location.href) {
  const [sent, fragment] = partsOf(pageAddress(address))
  const text = encodeURIComponent(LEFTOVERS.test(value) || value.endsWith(CLOSE) ? value + CLOSE : value)
  if (!fragment) return `${sent}#${name}=${text}`
  const added = (to: string) => `${to}${to.includes('?') || /^#[^/!]*=/.test(to) ? '&' : '?'}blocks-${name}=${text}`
  return added(sent).length <= MAX_SENT ? added(sent) + fragment : sent + added(fragment)
}

/** What the page's address carries under this name, without whatever came to be around it. */
export function readLink(name: Carried, address = location.href): string | undefined {
  const [, fragment] = partsOf(address)
  const found = [WHOLE_FRAGMENT.exec(fragment), ...address.matchAll(PARAMETER)]
  const escaped = found.find((match) => match?.[1]!.toLowerCase() === name)?.[2] ?? ''
  // Unlike `decodeURIComponent`, this puts up with a stray percent sign.
  const value = new URLSearchParams(`value=${escaped}`).get('value')!.replace(LEFTOVERS, '')
  return (value.endsWith(CLOSE) ? value.slice(0, -CLOSE.length) : value) || undefined
}

/** Takes what a link has carried out of the page's address, so that a reload does not act on it again. */
export function forgetLink(name: Carried) {
  if (readLink(name)) history.replaceState(history.state, '', pageAddress())
}
