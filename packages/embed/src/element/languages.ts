import type { Labels } from '@blocks/react'
import { langAt } from './face'
import { registry } from './registry'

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

/** A tag's language and script, so that `de-AT` is served by `de`, and `zh-TW` is not served by `zh-CN`. */
function readTag(tag: string) {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize()
    return `${language}-${script}`
  } catch {
    return undefined
  }
}

const tags = new Map<string, string | undefined>()

/** Each element asks about each language, and a page may have a hundred elements. */
function writtenLanguage(tag = '') {
  if (!tags.has(tag)) tags.set(tag, readTag(tag))
  return tags.get(tag)
}

const labelsFor = (tag: string) =>
  registry.languages.find(({ locale = '' }) => writtenLanguage(locale) === writtenLanguage(tag))

const offerFor = (tag: string) =>
  [...registry.offered].find(([locale]) => writtenLanguage(locale) === writtenLanguage(tag))?.[1]

/** The words of the element's language, if they have loaded. */
export const languageOf = (element: Element) => labelsFor(langAt(element))

/** Fetches the element's language, if `blocks.js` offers it and it has not come yet. */
export async function fetchLanguage(element: Element) {
  const tag = langAt(element)
  // English is here already, and the first use of `Intl.Locale` takes some milliseconds.
  if (!/^(en\b|$)/.test(tag) && !labelsFor(tag)) Object.values((await offerFor(tag)?.()) ?? {}).forEach(addLanguage)
}

export const isMissingLanguage = (tag: string) =>
  !!tag && !labelsFor(tag) && !offerFor(tag) && writtenLanguage(tag) !== writtenLanguage('en')
