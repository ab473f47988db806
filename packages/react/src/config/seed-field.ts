const DASHES = /[\u2010-\u2015\u2212]/g
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g
const QUOTED = /^["'“”„‘’‚«»‹›「『`](.+)["'“”‘’«»‹›」』`]$/su

/**
 * A seed as someone typed or pasted it, without what a chat, a word processor or an input method did to it on the way.
 * Links and props are never folded, as the deal that a seed gives must not change.
 */
export const foldSeed = (text: string) =>
  text.normalize('NFKC').replace(INVISIBLE, '').replace(DASHES, '-').trim().replace(QUOTED, '$1').trim()
