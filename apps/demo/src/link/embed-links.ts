import { formOf } from '../setup/form'
import { inThisLanguage } from './address'
import type { Link } from './link'
import { matchIdIn, readMatchParameters } from './read-match'
import { kebabCase } from './write-link'

// The ways between a game and the Embed page.

/** A longer way back goes without its replay, so that a browser still takes the address. */
const MAX_WAY_BACK = 100_000

/** The Embed page's fields for what is being played. A seed would give every visitor of a site one deal. */
function fieldsOf({ url: { searchParams }, props }: Link) {
  const play = matchIdIn(searchParams)
  if (!play) {
    const { mode, options, theme, drill } = props
    return { mode, ...formOf({ options, theme, drill }).changes }
  }
  const { options, theme, level, firstTo } = readMatchParameters(searchParams).props
  return { play, level, firstTo, ...formOf({ options, theme }).changes }
}

/** The Embed page, set to the game or match of a link. The way back is in its fragment, which no field changes. */
export function linkToEmbedPage(link: Link): string {
  const url = inThisLanguage('embed.html')
  for (const [name, value] of Object.entries(fieldsOf(link))) {
    if (value !== undefined) url.searchParams.set(kebabCase(name), String(value))
  }
  const { search, hash } = link.url
  const back = search + (hash.length > MAX_WAY_BACK ? '' : hash)
  if (back) url.hash = new URLSearchParams({ back }).toString()
  return url.href
}

/** The game that the Embed page was opened from. It is always on this site, whatever the fragment says. */
export function linkFromEmbedPage(address: string): string {
  const back = new URLSearchParams(new URL(address).hash.slice(1)).get('back') ?? ''
  return inThisLanguage(/^[?#]/.test(back) ? `./${back}` : './').href
}
