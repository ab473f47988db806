import { expect, it } from 'vitest'
import { changed, definitionOf, draftOf, gameOf, idOf } from './draft'
import { parseCount, parseTime } from './numbers'
import { problemsOf } from './problems'
import { Refusal } from '../base/server'

const MODES = [
  { mode: 'ultra', race: false, takesTimeLimit: true, timeLimitMs: 120_000 },
  { mode: 'sprint', race: true, takesTimeLimit: true, timeLimitMs: null },
  { mode: 'rush', race: false, takesTimeLimit: false, timeLimitMs: null },
]

function saved(definition, changes, race = false) {
  const board = { id: 'cafe', mode: definition.mode ?? null, race, definition }
  const draft = { ...draftOf(board), ...changes }
  return definitionOf(draft, gameOf(draft, MODES, board))
}

it('reads a number as people type it, or not at all', () => {
  for (const text of ['5000', ' 5,000 ', '5.000', '5 000', '5\u202f000', '５０００'])
    expect(parseCount(text)).toBe(5000)
  for (const text of ['', '5,5', '5k', '-5', '5000.00']) expect(parseCount(text)).toBeUndefined()
  for (const text of ['90', '90 s', '1:30', '1：30', '01:30.0', '90,0']) expect(parseTime(text)).toBe(90_000)
  for (const text of ['', '0', '1:3', '1:75', '1:300', '2 min']) expect(parseTime(text)).toBeUndefined()
})

it.each([
  {
    mode: 'ultra',
    options: { width: 12, timeLimitMs: 65_250 },
    attempts: 3,
    rewards: [{ score: 0, text: 'A', codes: [] }],
  },
  { mode: 'ultra', options: { timeLimitMs: null }, contact: { label: 'Phone', consent: 'Yes' }, rewards: [] },
  { mode: 'ultra', options: { goalScore: 900 }, rewards: [{ timeMs: 9005, text: 'A', codes: ['A,1'] }] },
  { rules: { width: 8 }, title: 'Own', starts: '2027-03-01', ends: '2027-03-02', seeds: 'each', rewards: [] },
])('saves a board that was not touched as it was, with what the form does not show: %#', (fields) => {
  const definition = { period: 'week', timeZone: 'Asia/Tokyo', ...fields }
  expect(saved(definition, {}, Boolean(fields.options?.goalScore))).toEqual({ definition, problems: {} })
})

it('leaves one mode’s options behind for another, and a time limit for a mode that takes none', () => {
  const ultra = { mode: 'ultra', options: { width: 12, timeLimitMs: 90_000 } }
  expect(saved(ultra, { mode: 'sprint' }).definition.options).toEqual({ timeLimitMs: 90_000 })
  expect(saved(ultra, { mode: 'rush' }).definition.options).toEqual({})
})

it('never takes a reward’s score for a time', () => {
  const draft = { ...draftOf(), rewards: [{ goal: '5000', text: 'A', pasted: '' }] }
  expect(['rush', 'sprint'].map((mode) => changed(draft, { mode }, MODES).rewards[0].goal)).toEqual(['5000', ''])
})

it('names each field whose number cannot be read', () => {
  const changes = { timeLimit: 'soon', attempts: 'few', rewards: [{ goal: '1:30', text: 'A', pasted: '' }] }
  expect(Object.keys(saved({ mode: 'ultra' }, changes).problems)).toEqual(['timeLimit', 'attempts', 'rewards.0.goal'])
})

it('makes a short name that is free from any title', () => {
  const titles = ['Café Week!', 'Daily', '大会']
  const taken = ['daily', 'daily-2']
  expect(titles.map((title) => idOf({ id: ' ', title }, taken))).toEqual(['cafe-week', 'daily-3', 'contest'])
})

it('puts each part of a refusal at its field', () => {
  const message = 'contact.label: must be 1 to 60 characters; rewards.1.timeMs: another reward has the same timeMs'
  expect(problemsOf(new Refusal('bad-request', message))).toEqual({
    label: 'It must be 1 to 60 characters.',
    'rewards.1.goal': 'Another reward has the same time.',
  })
})
