const DASHES = /[\p{Pd}\u2212]/gu
/** Zero-width spaces, soft hyphens and direction marks. The joiners stay, as emoji and some scripts are spelt with them. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu
const QUOTED = /^(?:"(.*)"|'(.*)'|`(.*)`|[“„”](.*)[”“]|[‘‚’](.*)[’‘]|[«‹](.*)[»›]|[»›](.*)[«‹]|「(.*)」|『(.*)』)$/su

/**
 * A seed as someone typed or pasted it into a field, without what a chat, a word processor or an input method did to it
 * on the way. Do not fold the seed of a link or a prop, as the deal that it gives must not change.
 */
export function foldSeed(text: string): string {
  const folded = text.normalize('NFKC').replace(INVISIBLE, '').replace(DASHES, '-').trim()
  return QUOTED.exec(folded)?.slice(1).join('').trim() ?? folded
}
