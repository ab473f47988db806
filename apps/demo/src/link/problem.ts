import type { BlocksError } from '@blocks/core'
import { parseSetup } from '@blocks/react'
import { fill } from '../words/context'
import type { Language } from '../words/languages'

/** The page's words for a puzzle's text that cannot be read, by the code of the error. */
export const PUZZLE_FAULTS = { 'puzzle-damaged': 'puzzleDamaged', 'puzzle-version': 'puzzleNewer' } as const
export type PuzzleFault = (typeof PUZZLE_FAULTS)[keyof typeof PUZZLE_FAULTS]

const WORDS: Partial<Record<BlocksError['code'], PuzzleFault>> = PUZZLE_FAULTS

/** A parameter that was left out, with its limits or the word for its fault, or else the reason in English. */
export interface Problem extends Pick<BlocksError, 'min' | 'max' | 'choices'> {
  readonly name: string
  readonly word?: PuzzleFault | 'linkNotJson'
  readonly reason?: string
}

/** `parseSetup`, with its problems as data. */
export function parseLink(...[entries, objects]: Parameters<typeof parseSetup>) {
  const problems: Problem[] = []
  const { props } = parseSetup(entries, objects, (name, { code, message, field, min, max, choices }) => {
    // The limits may be those of something inside the parameter, such as one of the rules.
    const isOwn = field?.replaceAll('-', '').toLowerCase() === name.replaceAll('-', '')
    problems.push({ name, word: WORDS[code], reason: message, ...(isOwn && { min, max, choices }) })
  })
  return { props, problems }
}

/** In the page's language. Where neither a word nor the limits say it all, the reason follows in `english`. */
export function describeProblem({ name, word, reason, min, max, choices }: Problem, { words }: Language) {
  const ignored = fill(words.linkIgnored, { name })
  if (word) return { text: `${ignored} ${words[word]}` }
  if (min !== undefined && max !== undefined) return { text: `${ignored} ${fill(words.linkRange, { min, max })}` }
  if (choices) return { text: `${ignored} ${fill(words.linkChoices, { choices: choices.join(', ') })}` }
  return { text: ignored, english: reason }
}
