import { z } from 'zod'

/** Anything but spaces, marks, and characters that draw nothing. */
export const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u

/** One line, with its spaces tidied. Markup is kept as it is: whoever shows it shows it as text. */
export const oneLine = z
  .string('must be text')
  .transform((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must have no control characters or broken emoji')

export const lineUpTo = (most: number) =>
  oneLine.refine((text) => VISIBLE.test(text) && [...text].length <= most, `must be 1 to ${most} characters`)
