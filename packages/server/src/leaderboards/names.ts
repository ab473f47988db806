import { z } from 'zod'

const MAX_CHARACTERS = 24
/** The longest emoji are 15 code units. Past this, a name is a heap of accents. */
const MAX_UNITS = MAX_CHARACTERS * 16

const segmenter = new Intl.Segmenter()
const countCharacters = (text: string) => [...segmenter.segment(text)].length

/** Anything but spaces, marks, and characters that draw nothing. */
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u
/** Marks of direction and the like are kept, but a person does not count them. */
const UNCOUNTED = /[\p{Bidi_Control}\u200b]/gu

/** A name, with its spaces tidied. Markup is kept as it is: whoever shows a name shows it as text. */
export const playerName = z
  .string('must be text')
  .transform((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), 'must have no control characters or broken emoji')
  .refine(
    (name) =>
      VISIBLE.test(name) && name.length <= MAX_UNITS && countCharacters(name.replace(UNCOUNTED, '')) <= MAX_CHARACTERS,
    `must be 1 to ${MAX_CHARACTERS} characters`,
  )
