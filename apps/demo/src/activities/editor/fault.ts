import type { PuzzleFault } from '../../link/problem'
import type { EditorWords } from './words'

/** What is wrong with something that was typed or pasted, as a word of the editor or of the page, and its values. */
export class FaultInText extends Error {
  constructor(
    readonly word: keyof EditorWords | PuzzleFault,
    readonly values: Record<string, string | number> = {},
  ) {
    super(word)
  }
}

/** A character as a message shows it. One that cannot be seen is given by its code. */
export function nameOfSign(sign: string): string {
  if (!/[\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u.test(sign)) return `“${sign}”`
  return `U+${sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}

export function attempt<Value>(read: () => Value): { value?: Value; fault?: FaultInText } {
  try {
    return { value: read() }
  } catch (error) {
    if (error instanceof FaultInText) return { fault: error }
    throw error
  }
}
