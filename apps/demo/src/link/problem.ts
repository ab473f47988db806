import type { BlocksError } from '@blocks/core'
import { parseSetup } from '@blocks/react'
import { fill } from '../words/context'
import type { Language } from '../words/languages'

/** A parameter that was left out, with its limits, or else the reason in English. */
export interface Problem extends Pick<BlocksError, 'min' | 'max' | 'choices'> {
  readonly name: string
  readonly reason?: string
}

/** `parseSetup`, with its problems as data. */
export function parseLink(...[entries, objects]: Parameters<typeof parseSetup>) {
  const problems: Problem[] = []
  const { props } = parseSetup(entries, objects, (name, { message, field, min, max, choices }) => {
    // The limits may be those of something inside the parameter, such as one of the rules.
    const isOwn = field?.replaceAll('-', '').toLowerCase() === name.replaceAll('-', '')
    problems.push({ name, reason: message, ...(isOwn && { min, max, choices }) })
  })
  return { props, problems }
}

/** In the page's language. Where the limits do not say it all, the reason follows in `english`. */
export function describeProblem({ name, reason, min, max, choices }: Problem, { words }: Language) {
  const ignored = fill(words.linkIgnored, { name })
  if (min !== undefined && max !== undefined) return { text: `${ignored} ${fill(words.linkRange, { min, max })}` }
  if (choices) return { text: `${ignored} ${fill(words.linkChoices, { choices: choices.join(', ') })}` }
  return { text: ignored, english: reason }
}
