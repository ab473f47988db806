import { withoutDirections } from '../base/format'
import { Refusal } from '../base/server'
import type { Problems } from './draft'

/** The form's names for the fields that the server calls otherwise. */
const FIELDS: Record<string, string> = {
  options: 'timeLimit',
  score: 'goal',
  timeMs: 'goal',
  codes: 'pasted',
}

/** The server's words for programmers, where the form can lead to them. */
const PLAINER: [RegExp, string][] = [
  [/^must not be before starts/, 'The last day must not be before the first'],
  [/timeMs$/, 'time'],
  [/^options\.timeLimitMs/, 'It'],
  [/^must\b/, 'It must'],
]

export function sentenceOf(message: string) {
  const text = PLAINER.reduce((text, [from, to]) => text.replace(from, to), withoutDirections(message))
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.')
}

/** A refusal such as `rewards.0.text: must be…; title: …`, by field. What belongs to none is under `form`. */
export function problemsOf(error: Error): Problems {
  const code = error instanceof Refusal && error.code
  if (code === 'board-exists') return { id: error.message }
  if (code !== 'bad-request') return { form: error.message }
  const entries = error.message.split(/; (?=[\w.]+: )/).map((part) => {
    const [, path = 'form', message = part] = /^([\w.]+): (.*)/s.exec(part) ?? []
    return [path.replace(/^contact\./, '').replace(/\w+$/, (name) => FIELDS[name] ?? name), sentenceOf(message)]
  })
  return Object.fromEntries(entries)
}

/** Why pasted codes could not be read. */
export const pasteProblemOf = (error: Error) => sentenceOf(error.message.replace(/^text: /, ''))
