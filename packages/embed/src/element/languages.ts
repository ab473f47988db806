import type { Labels } from '@blocks/react'

interface Registry {
  readonly languages: Labels[]
  readonly listeners: Set<() => void>
}

// The elements and the languages are separate scripts that load in any order, so they meet under a global symbol.
const KEY = Symbol.for('blocks.languages')
const registry = ((globalThis as { [KEY]?: Registry })[KEY] ??= { languages: [], listeners: new Set() })

export function addLanguage(labels: Labels) {
  registry.languages.push(labels)
  for (const listener of registry.listeners) listener()
}

/** Calls the listener whenever a language is added. Returns the function that stops it. */
export function watchLanguages(listener: () => void) {
  registry.listeners.add(listener)
  return () => void registry.listeners.delete(listener)
}

/** A tag's language and script, so that `de-AT` is served by `de`, and `zh-TW` is not served by `zh-CN`. */
function writtenLanguage(tag: string) {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize()
    return `${language}-${script}`
  } catch {
    return undefined
  }
}

const labelsFor = (tag: string) =>
  registry.languages.find(({ locale = '' }) => writtenLanguage(locale) === writtenLanguage(tag))

/** An element's `lang`, or the nearest one around it, through shadow roots too. */
function tagAt(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return element.closest('[lang]')?.getAttribute('lang') ?? (host instanceof Element ? tagAt(host) : '')
}

/** The words of the element's language, if its script has loaded. */
export const languageOf = (element: Element) => labelsFor(tagAt(element))

export const isMissingLanguage = (tag: string) =>
  !!tag && !labelsFor(tag) && writtenLanguage(tag) !== writtenLanguage('en')
