import { isSameLanguage, type Labels } from '@blocks/react'
import type { Problem } from '../link/problem'
import { readInTab, readStored, writeInTab, writeStored } from '../stored'
import * as english from './en'

export interface Language {
  readonly words: english.Words
  readonly labels: Required<Labels>
}

export const ENGLISH: Language = english

/** By tag, each under its own name. All but English are loaded on demand. */
export const LANGUAGES = {
  en: { name: 'English', load: async () => ENGLISH },
  'zh-CN': { name: '简体中文', load: () => import('./zh-CN') },
  ja: { name: '日本語', load: () => import('./ja') },
  es: { name: 'Español', load: () => import('./es') },
  de: { name: 'Deutsch', load: () => import('./de') },
} satisfies Record<string, { name: string; load(): Promise<Language> }>

export type Tag = keyof typeof LANGUAGES
export const TAGS = Object.keys(LANGUAGES) as Tag[]

/** The language on offer that serves this tag: `de-AT` gets `de`. */
export const matchLanguage = (wanted?: string | null) => TAGS.find((tag) => isSameLanguage(tag, wanted ?? ''))

export function languageProblems(parameters: URLSearchParams): Problem[] {
  const wanted = parameters.get('lang')?.trim()
  return !wanted || matchLanguage(wanted) ? [] : [{ name: 'lang', choices: TAGS }]
}

export function rememberLanguage(tag: Tag) {
  writeStored('language', tag)
  writeInTab('language', tag)
}

/** The last choice in this tab. It wins over the address of a page that Back or Forward returns to. */
export const languageOfTab = () => matchLanguage(readInTab('language'))

/** What the visitor chose before, and then what the browser asks for. */
export const visitorsLanguages = () => [readStored('language'), ...navigator.languages]

/** The language of the link, or else the first of these that is on offer. English if it cannot be loaded. */
export function loadFirstLanguage(others: (string | null)[]): Promise<Language> {
  const tag = [new URLSearchParams(location.search).get('lang'), ...others].map(matchLanguage).find(Boolean)
  return LANGUAGES[tag ?? 'en'].load().catch(() => ENGLISH)
}
