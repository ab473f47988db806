import { oneLine, VISIBLE } from '../config/text'

const MAX_CHARACTERS = 24
/** The longest emoji are 15 code units. Past this, a name is a heap of accents. */
const MAX_UNITS = MAX_CHARACTERS * 16

const segmenter = new Intl.Segmenter()
const countCharacters = (text: string) => [...segmenter.segment(text)].length

/** Marks of direction and the like are kept, but a person does not count them. */
const UNCOUNTED = /[\p{Bidi_Control}\u200b]/gu

/** A name, with its spaces tidied. One that draws as nothing is refused. */
export const playerName = oneLine.refine(
  (name) =>
    VISIBLE.test(name) && name.length <= MAX_UNITS && countCharacters(name.replace(UNCOUNTED, '')) <= MAX_CHARACTERS,
  `must be 1 to ${MAX_CHARACTERS} characters`,
)
