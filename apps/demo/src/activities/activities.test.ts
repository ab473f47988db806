import { presets } from '@blocks/core'
import { expect, test } from 'vitest'
import { ACTIVITIES } from '.'
import { readLink } from '../link/link'
import { LANGUAGES, TAGS } from '../words/languages'
import { activityAt, linkToActivity, ON_OFFER } from './find'

const at = (link) => activityAt(readLink(new URL(link, location.href).href))

test('no two activities have one id, and each has something to show', () => {
  expect(new Set(ACTIVITIES.map(({ id }) => id)).size).toBe(ACTIVITIES.length)
  expect(ACTIVITIES.filter(({ View, Panel }) => !View && !Panel)).toEqual([])
})

test('every link of the menu opens its own activity', () => {
  const linked = ON_OFFER.filter(({ menu, View }) => menu && View)
  expect(linked.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(presets)))
  for (const activity of linked) expect(at(linkToActivity(activity))).toEqual({ activity })
})

test.each([
  ['?', 'handheld'],
  ['?width=8', 'handheld'],
  ['?mode=ZEN&seed=a', 'zen'],
  [`?rules=${JSON.stringify(presets.zen())}`, 'custom'],
  [`?mode=rush&rules=${JSON.stringify(presets.zen())}`, 'rush'],
  ['?mode=zen#replay=blocks1-AAAA', 'zen'],
])('a link that names no activity opens its game: %#', (link, id) => {
  expect(at(link).activity.id).toBe(id)
  expect(at(link).refusal).toBeUndefined()
})

test('what cannot be had is refused by name, and the game of the link is played', () => {
  expect(at('?play=chess&mode=zen')).toMatchObject({ activity: { id: 'zen' }, refusal: 'activityUnknown' })
  for (const activity of ACTIVITIES.filter(({ needsServer }) => needsServer)) {
    expect(at(linkToActivity(activity)).refusal).toBe('activityNeedsServer')
  }
})

const placeholders = (words) =>
  Object.fromEntries(Object.entries(words).map(([name, text]) => [name, (text.match(/{\w*}/g) ?? []).sort()]))

test.each(TAGS)('%s has the words of every activity, with their placeholders', async (tag) => {
  const [english, language] = await Promise.all([LANGUAGES.en.load(), LANGUAGES[tag].load()])
  const files = Object.values(import.meta.glob('../**/words.ts', { eager: true }))
  for (const words of [...ACTIVITIES.map(({ title }) => title), ...files.flatMap((file) => file.words ?? [])]) {
    expect(placeholders(words(language))).toEqual(placeholders(words(english)))
  }
})
