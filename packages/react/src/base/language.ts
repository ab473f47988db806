/** A tag's language and script. Undefined for a text that is no tag. */
function readTag(tag: string) {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize()
    return `${language}-${script}`
  } catch {
    return undefined
  }
}

const tags = /* @__PURE__ */ new Map<string, string | undefined>()

/** Each element asks about each language, and a page may have a hundred elements. */
function writtenLanguage(tag: string) {
  if (!tags.has(tag)) tags.set(tag, readTag(tag))
  return tags.get(tag)
}

/** Whether two tags name one language in one script: `de` serves `de-AT`, and `zh-CN` does not serve `zh-TW`. */
export const isSameLanguage = (one: string, other: string) =>
  writtenLanguage(one) !== undefined && writtenLanguage(one) === writtenLanguage(other)
