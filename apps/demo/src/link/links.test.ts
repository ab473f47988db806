import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { describe, expect, test } from 'vitest'
import { MODE_NAMES, MODES } from '../modes'
import * as german from '../words/de'
import * as japanese from '../words/ja'
import { ENGLISH } from '../words/languages'
import { withoutLeftovers } from './leftovers'
import { describeProblem } from './problem'
import { readParameters } from './read-link'
import { describeFault, readReplay, replayAt } from './read-replay'
import { linkToDeal, linkToReplay } from './write-link'

const parametersOf = (link) => new URL(link).searchParams

function gameAt(link) {
  const { props, problems } = readParameters(parametersOf(link))
  expect(problems).toEqual([])
  const { mode, options, rules = presets[mode](options), seed, board, queue } = props
  return createGame({ rules, seed, board, queue })
}

describe('the link to a deal', () => {
  const changes = { width: 12, height: 16, ghost: false, hold: false, pieces: 'pentominoes', lineGravity: 'sticky' }
  const cases = MODE_NAMES.flatMap((mode) =>
    [{}, ...(MODES[mode].variants ?? [])].flatMap((variant) => [
      [mode, variant],
      [mode, { ...variant, ...changes, startLevel: 3, garbageRows: 2, lineClearDelayMs: 10, lineGravityDelayMs: 20 }],
    ]),
  )

  test.each(cases)('names the mode and the options that give its rules: %s %j', (mode, options) => {
    const { rules } = createGame({ rules: presets[mode](options) })
    const link = linkToDeal({ rules, seed: 'a' })
    expect(parametersOf(link).get('mode')).toBe(mode)
    expect(parametersOf(link).has('rules')).toBe(false)
    expect(gameAt(link).rules).toEqual(rules)
  })

  test('leaves out what the mode gives anyway', () => {
    expect(new URL(linkToDeal({ rules: presets.practice(), seed: 'a', board: '' })).search).toBe(
      '?mode=practice&seed=a',
    )
  })

  test('carries rules that no preset gives', () => {
    const rules = { ...presets.sprint(), goalLines: 7, slamMs: 90 }
    expect(gameAt(linkToDeal({ rules, seed: 'a' })).rules).toEqual(rules)
  })

  test.each(['a&b=c#d', '<b>+ %20</b>', '日本 🎲'])('keeps the seed %s', (seed) => {
    expect(gameAt(linkToDeal({ rules: presets.zen(), seed })).snapshot().seed).toBe(seed)
  })
})

test.each([
  ['{"width":', 'not JSON'],
  ['null', 'rules must be'],
  [JSON.stringify({ ...presets.zen(), width: 99 }), 'rules.width'],
])('bad rules are named, and the rest of the link still counts: %#', (rules, cause) => {
  const { props, problems } = readParameters(new URLSearchParams({ rules, seed: 'kept' }))
  expect(props).toEqual({ seed: 'kept' })
  expect(problems.map(({ name }) => name)).toEqual(['rules'])
  expect(Object.values(describeProblem(problems[0], ENGLISH)).join(' ')).toContain(cause)
})

test.each([
  ['garbage-rows=99', '„garbage-rows“ wurde übergangen: Erlaubt ist eine ganze Zahl von 0 bis 16.'],
  ['dasMs=-1', '„das-ms“ wurde übergangen: Erlaubt ist eine ganze Zahl von 0 bis 1000.'],
  ['line-gravity=up', '„line-gravity“ wurde übergangen: Erlaubt sind naive, sticky, cascade.'],
  ['ghost=maybe', '„ghost“ wurde übergangen: Erlaubt sind true, false.'],
  ['keyboard=all', '„keyboard“ wurde übergangen: Erlaubt sind focus, page, none.'],
  ['puzzle=blockspuzzle1-AADIIOANyLINiBwCAA23c', `„puzzle“ wurde übergangen: ${german.words.puzzleDamaged}`],
  ['puzzle=blockspuz', `„puzzle“ wurde übergangen: ${german.words.puzzleDamaged}`],
  ['rules={"width":', '„rules“ wurde übergangen: Das ist kein JSON. Vielleicht ist der Link abgeschnitten.'],
])('what is wrong with %s is said in the page’s language', (search, text) => {
  const { problems } = readParameters(new URLSearchParams(search))
  expect(problems.map((problem) => describeProblem(problem, german))).toEqual([{ text }])
})

describe('a replay', () => {
  const start = { rules: presets.zen({ width: 6 }), seed: 'r', board: 'T.....\nGG.GGG', queue: 'OI' }
  const game = createGame({ ...start, record: true })
  game.act('hardDrop')
  game.advance(700)
  game.press('left')
  game.end()
  const text = encodeReplay(game)

  test('is found in a link, and keeps its text', () => {
    expect(replayAt(new URL(linkToReplay(text))).text).toBe(text)
    expect(readReplay(`\ufeff "${linkToReplay(text)}"\r\n`).text).toBe(text)
    expect(replayAt(new URL('http://localhost/#top'))).toBeUndefined()
  })

  test('gives a challenge that starts as it did', () => {
    expect(gameAt(linkToDeal(readReplay(text).deal)).snapshot()).toEqual(createGame(start).snapshot())
  })

  test.each(['=', '%3D', '%253d'])('is found after %s, and before a full stop', (sign) => {
    expect(replayAt(new URL(`http://localhost/#replay${sign}${text}.`)).text).toBe(text)
  })

  test.each([
    ['https://example.com/?mode=zen&seed=a', 'challenge link'],
    ['v115@vhCxOJ1wBTtB', 'fumen code'],
    ['https://example.com/?play=online&room=lunch', 'online room'],
    ['https://example.com/', 'another kind'],
  ])('is not %s, which is called what it is', (pasted, name) => {
    expect(describeFault(readReplay(pasted), ENGLISH)).toContain(name)
  })

  test('that cannot be opened says why', () => {
    expect(readReplay(text.slice(0, -1))).toBe('replayDamaged')
    expect(readReplay('x'.repeat(4_000_001))).toBe('replayTooLong')
  })
})

test.each([
  'board=GGGG.',
  'mode=sprint&speed=fast',
  `seed=${'x'.repeat(300)}`,
  `queue=${'T'.repeat(100_001)}`,
  'rules={"width":99}',
  'rules=null',
  'puzzle={"board":5}',
  `rules=${JSON.stringify(presets.zen())}&width=8`,
])('no English and no name from the code explains a bad link in Japanese: %#', (search) => {
  const { problems } = readParameters(new URLSearchParams(search))
  const said = problems.map((problem) => Object.values(describeProblem(problem, japanese)).join(''))
  expect(said).toEqual([expect.stringMatching(/^「[\w-]+」[^a-z]+。$/i)])
})

test('the demo’s own pages still take the place of storage and the keys from a link', () => {
  const read = (search) => readParameters(new URLSearchParams(search)).props
  expect(read('storage-key=x&keyboard=Page')).toEqual({ storageKey: 'x', keyboard: 'page' })
  expect(read('storageKey=None')).toEqual({ storageKey: null })
})

test('words that are no replay are not said to be cut off', () => {
  expect(describeFault(readReplay('hello'), ENGLISH)).toContain('not a replay')
  expect(replayAt(new URL('http://localhost/#replay=bl'))).toBe('replayDamaged')
})

describe('a link in a sentence', () => {
  const tails = ['', '.', '...', '),', '!?', '"', '>', '**', '。', '」', '”', '\u200b', '?utm_source=chat']
  const starts = [
    ...['tuesday', 'wait...', 'why?', '(a)', 'a_', 'どうぞ。', '"a"', 'a '].map((seed) => ({ seed })),
    { seed: 'a', board: 'GGGG......' },
    { seed: 'a', queue: 'TIO' },
  ]

  test.each(starts)('gives the deal that it was made for: %j', (start) => {
    const deal = { rules: presets.zen(), ...start }
    for (const tail of tails) {
      const arrived = new URL(linkToDeal(deal) + tail).href
      expect(gameAt(withoutLeftovers(arrived)).snapshot(), tail).toEqual(createGame(deal).snapshot())
    }
  })

  test.each([
    ['?mode=zen&board=GGGG......', '?mode=zen&board=GGGG......'],
    ['?mode=zen&board=GGGG.......)', '?mode=zen&board=GGGG......'],
    ['?mode=zen&amp;seed=a', '?mode=zen&seed=a'],
    ['?mode%3Dzen%26seed%3Da', '?mode=zen&seed=a'],
    ['?play=online&room=lunch,', '?play=online&room=lunch'],
    ['?mode=zen&seed=a.#replay=x.', '?mode=zen&seed=a.#replay=x.'],
  ])('that was written as %s is read as %s', (written, read) => {
    expect(withoutLeftovers(`http://localhost/${written}`)).toBe(`http://localhost/${read}`)
  })
})

test.each([
  ['{"C":"XX/X', 'whole JSON'],
  ['{"C":"XX/X"}', 'pieces.C row 2'],
])('the fault of the shapes %s in a link is named', (pieces, cause) => {
  const { problems } = readParameters(new URLSearchParams({ pieces }))
  expect(problems).toMatchObject([{ name: 'pieces', word: 'linkUnreadable', reason: expect.stringContaining(cause) }])
})
