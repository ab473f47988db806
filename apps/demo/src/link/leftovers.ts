import { readParameters } from './read-link'

/** The last character of a link: as it stands, or as a browser has escaped it. An escape that we wrote is neither. */
const LAST = /(%[c-f][\da-f](%[89ab][\da-f])+|%2[027]|%3[ce]|%60|[^\w%]|_)$/i
const PUNCTUATION = /^(?![-&/#@%])[\p{P}\p{Z}\p{Cf}<>`~|]$/u

/** More than any sentence leaves, and than a row of a picture has dots. */
const MAX_LEFTOVERS = 40

/** The link without its last character, if a sentence or a chat may have left that there. */
function shortened(link: string) {
  const [last = ''] = LAST.exec(link.slice(-12)) ?? []
  const character = new URLSearchParams(`last=${last}`).get('last')!
  return last !== '+' && PUNCTUATION.test(character) ? link.slice(0, -last.length) : undefined
}

const countProblems = (link: string) => readParameters(new URL(link).searchParams).problems.length

/** An address as its sender meant it, less what a mail, a redirect, a tracker or a sentence has done to it. */
export function withoutLeftovers(address: string) {
  const url = new URL(address)
  const isEscaped = !url.search.includes('=') && /%3D/i.test(url.search)
  const search = isEscaped ? `?${[...url.searchParams.keys()].join('&')}` : url.search
  url.search = search.replaceAll('&amp;', '&').replace(/(?<=.)\?(utm_|fbclid|gclid).*/, '')
  // The readers of what is in a fragment find its end themselves.
  if (url.hash || !url.search) return url.href
  const tries = [url.href]
  for (let next; tries.length < MAX_LEFTOVERS && (next = shortened(tries[0]!));) tries.unshift(next)
  if (tries.length === 1) return url.href
  // A picture ends in dots of its own, so it is the shortest of those that can be read best.
  const problems = tries.map(countProblems)
  return tries[problems.indexOf(Math.min(...problems))]!
}

/** Ends a link so that no chat takes its last character for punctuation, and neither does `withoutLeftovers`. */
export function closed(link: string) {
  const escaped = link.replace(/[.*_-]$/, (last) => `%${last.charCodeAt(0).toString(16).toUpperCase()}`)
  return shortened(escaped) ? `${escaped}&end=1` : escaped
}
