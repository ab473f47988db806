import type { BlocksError } from '@blocks/core'
import { parseSetup } from '@blocks/react'
import { fill } from '../words/context'
import type { Language } from '../words/languages'

/** The page's words for a puzzle's text that cannot be read, by the code of the error. */
export const PUZZLE_FAULTS = { 'puzzle-damaged': 'puzzleDamaged', 'puzzle-version': 'puzzleNewer' } as const
export type PuzzleFault = (typeof PUZZLE_FAULTS)[keyof typeof PUZZLE_FAULTS]

type Word = PuzzleFault | `link${'NotJson' | 'Board' | 'Seed' | 'Rules' | 'Misfit' | 'Unreadable'}`

/** What is said of a fault that has no limits to name. */
const WORDS: Partial<Record<BlocksError['code'], Word>> = {
  ...PUZZLE_FAULTS,
  'invalid-board': 'linkBoard',
  'invalid-seed': 'linkSeed',
  'invalid-rules': 'linkRules',
  'invalid-option': 'linkMisfit',
}

const KEYBOARDS = ['focus', 'page', 'none'] as const

/** A parameter that was left out, with its limits or the word for its fault. */
export interface Problem extends Pick<BlocksError, 'min' | 'max' | 'choices'> {
  readonly name: string
  readonly word?: Word
  /** In English, for whoever wrote rules, shapes or a puzzle by hand. */
  readonly reason?: string
}

const plain = (name = '') => name.replaceAll('-', '').toLowerCase()

/** `parseSetup`, with its problems as data. The demo's pages are its own, so their links may also set two things more. */
export function parseLink(given: Iterable<readonly [string, string]>, objects?: Parameters<typeof parseSetup>[1]) {
  const entries = [...given]
  const problems: Problem[] = []
  const { props } = parseSetup(entries, objects, (name, { code, message, field, min, max, choices }) => {
    // The limits may be those of something inside the parameter, such as one of the rules.
    const limits = plain(field) === plain(name) && { min, max, choices }
    const isInShapes = name === 'pieces' && field !== 'width'
    const reason = code === 'invalid-rules' || code === 'invalid-puzzle' || isInShapes ? message : undefined
    problems.push({ name, word: isInShapes ? 'linkUnreadable' : WORDS[code], reason, ...limits })
  })

  const texts = new Map(entries.map(([name, text]) => [plain(name), text]))
  const wordOf = (name: string) => texts.get(name)?.trim().toLowerCase()
  const own: { storageKey?: string | null; keyboard?: (typeof KEYBOARDS)[number] } = {}
  if (wordOf('storagekey')) own.storageKey = wordOf('storagekey') === 'none' ? null : texts.get('storagekey')
  const keyboard = KEYBOARDS.find((scope) => scope === wordOf('keyboard'))
  if (keyboard) own.keyboard = keyboard
  else if (wordOf('keyboard')) problems.push({ name: 'keyboard', choices: KEYBOARDS })
  return { props: { ...props, ...own }, problems }
}

function causeOf({ word, min, max, choices }: Problem, { words }: Language) {
  if (min !== undefined && max !== undefined) return fill(words.linkRange, { min, max })
  return choices ? fill(words.linkChoices, { choices: choices.join(', ') }) : words[word ?? 'linkUnreadable']
}

/** In the page's language. */
export function describeProblem(problem: Problem, language: Language) {
  const reason = language.labels.locale === 'en' && problem.reason
  const said = [fill(language.words.linkIgnored, { name: problem.name }), causeOf(problem, language), reason]
  return { text: said.filter(Boolean).join(' ') }
}
