import { isSameLanguage, type Labels } from '@blocks/react'
import { langAt } from './face'
import { offered } from './offered-languages'

interface Registry {
  readonly languages: Labels[]
  readonly listeners: Set<() => void>
}

// The elements and the languages are separate scripts that load in any order, so they meet under a global symbol.
const KEY = Symbol.for('blocks.languages')
const registry = ((globalThis as { [KEY]?: Registry })[KEY] ??= { languages: [], listeners: new Set() })

export function addLanguage(labels: Labels) {
  if (registry.languages.includes(labels)) return
  registry.languages.push(labels)
  for (const listener of registry.listeners) listener()
}

/** Calls the listener when a language is added, or a `lang` around the element changes. Returns what stops it. */
export function watchLanguage(element: Element, listener: () => void) {
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target !== element) && langAt(element) !== lang) listener()
    lang = langAt(element)
  })
  let lang = langAt(element)
  for (let inner: Element | undefined = element; inner instanceof Element;) {
    const root = inner.getRootNode()
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] })
    inner = (root as Partial<ShadowRoot>).host
  }
  registry.listeners.add(listener)
  return () => {
    observer.disconnect()
    registry.listeners.delete(listener)
  }
}

const labelsFor = (tag: string) => registry.languages.find(({ locale = '' }) => isSameLanguage(locale, tag))

const offerFor = (tag: string) => Object.entries(offered).find(([locale]) => isSameLanguage(locale, tag))?.[1]

/** The words of the element's language, if they have loaded. */
export const languageOf = (element: Element) => labelsFor(langAt(element))

/** Fetches the element's language. Undefined if it has come, or is not on offer. */
export function fetchLanguage(element: Element) {
  const tag = langAt(element)
  return labelsFor(tag) ? undefined : offerFor(tag)?.().then((module) => Object.values(module).forEach(addLanguage))
}

export const isMissingLanguage = (tag: string) =>
  !!tag && !labelsFor(tag) && !offerFor(tag) && !isSameLanguage('en', tag)
