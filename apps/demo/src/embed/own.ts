import type { Labels, Slots } from '@blocks/react'
import { foldTyped, withoutInvisible } from '../controls/typed'
import { readAddress } from './address'

/** Fields that each replace one of the game's words, with that word's name. */
export const RENAMED = { playWord: 'play', scoreWord: 'score', fourRowsWord: 'clear4' } as const

export const TEXT_NAMES = [
  ...(['heading', 'welcome', 'linkText', 'linkAddress', 'terms', 'termsAddress', 'server', 'board'] as const),
  ...(Object.keys(RENAMED) as (keyof typeof RENAMED)[]),
]
export type TextName = (typeof TEXT_NAMES)[number]

/** As they were typed. */
export type Texts = { readonly [Name in TextName]?: string }

interface Linked {
  readonly text: string
  readonly href?: string
}

/** A site owner's words and addresses, checked. */
export interface Own {
  readonly heading?: string
  readonly welcome?: string
  readonly link?: Linked
  readonly terms?: Linked
  readonly labels?: Labels
  readonly board?: { readonly server: string; readonly leaderboard: string }
}

export type TextFault = 'addressProblem' | 'addressMissing' | 'boardProblem'

const oneLine = (text = '') =>
  withoutInvisible(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim() || undefined

/** What can be read of the fields, and what is wrong with the others. A match has no leaderboard. */
export function readOwn(texts: Texts, isMatch: boolean) {
  const faults: { [Name in TextName]?: TextFault } = {}

  function addressIn(name: TextName, isNeeded: boolean) {
    const typed = oneLine(texts[name])
    const address = typed && readAddress(typed)
    if (!address && (typed || isNeeded)) faults[name] = typed ? 'addressProblem' : 'addressMissing'
    return address
  }

  /** With no words of its own, a link shows where it leads. */
  function linked(words: string | undefined, href: string | undefined) {
    const text = words ?? (href && new URL(href).host)
    return text ? { text, href } : undefined
  }

  function board() {
    const leaderboard = foldTyped(texts.board ?? '')
    const address = addressIn('server', !!leaderboard)
    if (address && /[?#]/.test(address)) faults.server = 'addressProblem'
    if ((address || leaderboard) && !/^[\w-]{1,64}$/.test(leaderboard)) faults.board = 'boardProblem'
    return address && !faults.server && !faults.board ? { server: address.replace(/\/+$/, ''), leaderboard } : undefined
  }

  const renamed = Object.entries(RENAMED).flatMap(([name, label]) => {
    const word = oneLine(texts[name as TextName])
    return word ? [[label, word]] : []
  })
  const linkText = oneLine(texts.linkText)
  const own: Own = {
    heading: oneLine(texts.heading),
    welcome: oneLine(texts.welcome),
    link: linked(linkText, addressIn('linkAddress', !!linkText)),
    terms: linked(oneLine(texts.terms), addressIn('termsAddress', false)),
    labels: renamed.length ? Object.fromEntries(renamed) : undefined,
    board: isMatch ? undefined : board(),
  }
  return { own, faults }
}

/** One element for a slot, from which the preview and each snippet write their own. */
export interface Slotted {
  readonly slot: keyof Slots
  readonly tag: 'img' | 'b' | 'p' | 'a'
  readonly attributes: Readonly<Record<string, string>>
  readonly text?: string
}

/** A link opens beside the game, which may be in a frame. */
const paragraphOrLink = (slot: keyof Slots, { text, href }: Linked): Slotted =>
  href
    ? { slot, tag: 'a', attributes: { href, target: '_blank', rel: 'noopener' }, text }
    : { slot, tag: 'p', attributes: {}, text }

export function slotsOf({ heading, welcome, link, terms }: Own = {}, logo?: string): Slotted[] {
  const header: Slotted | undefined = logo
    ? { slot: 'header', tag: 'img', attributes: { src: logo, alt: heading ?? '' } }
    : heading
      ? { slot: 'header', tag: 'b', attributes: {}, text: heading }
      : undefined
  return [
    header,
    welcome && paragraphOrLink('ready', { text: welcome }),
    link && paragraphOrLink('result', link),
    terms && paragraphOrLink('footer', terms),
  ].filter((slotted) => typeof slotted === 'object')
}
