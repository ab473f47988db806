import { z } from 'zod'
import { lineUpTo } from './text'

const MAX_WORDS = 5000

const split = (text: string) => text.split(/[\r\n\t,;，、]/).map((word) => word.trim().replace(/^"(.*)"$/, '$1'))

/** Which names wait for the owner. The words are a list, or text with one on each line or between commas. */
export const namePolicy = z.strictObject({
  words: z
    .union([z.array(z.string()), z.string().transform(split)], 'must be text, or a list of texts')
    .transform((words) => [...new Set(words.map((word) => word.trim().toLowerCase()).filter(Boolean))])
    .pipe(z.array(lineUpTo(60)).max(MAX_WORDS))
    .default([]),
  holdAll: z.boolean().default(false),
})
