import { expect, test } from 'vitest'
import { ENGLISH, LANGUAGES, languageProblems, matchLanguage, TAGS } from './languages'

const placeholders = (words) =>
  Object.fromEntries(Object.entries(words).map(([name, text]) => [name, (text.match(/{\w*}/g) ?? []).sort()]))

test.each(TAGS)('%s has every word of the demo, with its placeholders, and its own labels', async (tag) => {
  const { words, labels } = await LANGUAGES[tag].load()
  expect(placeholders(words)).toEqual(placeholders(ENGLISH.words))
  expect(labels.locale).toBe(tag)
})

test('a tag finds its language whatever its region or case', () => {
  expect(['de-AT', 'ZH', 'zh_cn', ' es ', 'fr', '', null].map(matchLanguage)).toEqual([
    ...['de', 'zh-CN', 'zh-CN', 'es'],
    ...[undefined, undefined, undefined],
  ])
})

test('Traditional Chinese does not get Simplified, as in the elements', () => {
  expect(['zh-TW', 'zh-Hant', 'zh-SG'].map(matchLanguage)).toEqual([undefined, undefined, 'zh-CN'])
})

test('an unknown language is refused with those on offer', () => {
  expect(languageProblems(new URLSearchParams('lang=fr'))).toEqual([
    { name: 'lang', choices: ['en', 'zh-CN', 'ja', 'es', 'de'] },
  ])
  expect(languageProblems(new URLSearchParams('lang=ja'))).toEqual([])
})
