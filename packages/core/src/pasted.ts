/** The kinds of text that Blocks can tell apart. The list may grow. */
export type PastedKind = 'replay' | 'match' | 'puzzle' | 'fumen' | 'room' | 'challenge' | 'link' | 'text'

/** A percent escape of one byte, however many redirects have escaped its `%` again. */
const ESCAPE = /%(?:25){0,3}([\da-f]{2})/gi

/** Spaces, line ends, invisible characters, quotes and the `>` of a quoted mail, any of which may break up a code. */
const PACKAGING = /[\s\p{Cf}\p{Pi}\p{Pf}„‚"'`<>]+/gu

/** Pasted text with its escapes undone, and with one space in place of each stretch of packaging. */
export const unpack = (pasted: string) =>
  pasted.replace(ESCAPE, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))).replace(PACKAGING, ' ')

/** How to know each kind, the most telling first. */
const KINDS: readonly { kind: PastedKind; name: string; sign: RegExp }[] = [
  { kind: 'replay', name: 'the replay of one game', sign: /\bblocks\d{1,3}-/ },
  { kind: 'match', name: 'the replay of a match', sign: /\bblocksmatch\d{1,3}-/ },
  { kind: 'puzzle', name: 'a puzzle', sign: /\bblockspuzzle\d{1,3}-/ },
  { kind: 'fumen', name: 'a fumen code', sign: /\b[vmd]11[05]@/i },
  { kind: 'room', name: 'a link to an online room', sign: /[?&]room=/ },
  { kind: 'challenge', name: 'a challenge link', sign: /[?&]seed=/ },
  { kind: 'link', name: 'a link to a page', sign: /\bhttps?:\/\//i },
]

/** What unpacked text looks like, so that a reader of one kind can name another. */
export const recognise = (unpacked: string) => KINDS.find(({ sign }) => sign.test(unpacked))
