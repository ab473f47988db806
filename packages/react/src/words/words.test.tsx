import { presets } from '@blocks/core'
import { ReplayViewer } from '@blocks/react'
import { en } from '@blocks/react/labels/en'
import { ja } from '@blocks/react/labels/ja'
import { cleanup } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { all, click, mount, overlay, show, spoken, stats, tap, wait } from '../testing/page'
import { dropInShaft, dropPieces, endAfter, shaft } from '../testing/play'
import { recordGame } from '../testing/record'

describe('in a language with no Latin letters, no English is left', () => {
  const disguise = (text) => text.replace(/{\w+}|[a-z]/gi, (found) => (found.length > 1 ? found : 'ж'))
  const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]))
  const labels = {
    ...mapValues(en, (label) => (typeof label === 'string' ? disguise(label) : mapValues(label, disguise))),
    locale: 'ru',
  }
  const press = (selector) => click(all(selector).at(-1))

  /** Single letters are the names of keys and pieces. A placeholder that was not filled in shows as a word. */
  function expectNoEnglish() {
    const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt']
    const texts = all('body *').flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => node.nodeValue ?? ''),
    ])
    expect(texts.join()).toContain('ж')
    expect(texts.filter((text) => /[a-z]{2}/i.test(text))).toEqual([])
  }

  function visit(...steps) {
    for (const step of [() => {}, ...steps]) {
      step()
      expectNoEnglish()
    }
  }

  test.each(Object.keys(presets))('on the screens of %s', (mode) => {
    const game = mount({ mode, labels, seed: '1', options: { height: 6, lineGravity: 'sticky' } })
    visit(
      () => press('[data-main]'),
      ...['1', '2', '3', 'C', 'H', 'Space', 'U', 'I', 'Escape', 'P', 'Enter'].map((key) => () => tap(key)),
      () => dropPieces(game),
      () => click(overlay().querySelector('[data-main]')),
      () => endAfter(game, 1),
    )
  })

  test('in the settings, and in the names of keys that were bound there', () => {
    mount({ labels, defaultSettings: { keys: { help: ['Escape'] } } })
    visit(
      () => press('[data-tool=settings]'),
      () => press('[role=dialog] button[aria-pressed]'),
      () => tap('Space'),
    )
  })

  test('in callouts and between stages', () => {
    mount({ mode: 'rush', labels, board: shaft(4), queue: 'I' })
    visit(dropInShaft, () => wait(1000))
  })

  test('on return to damaged data, and under the bot', () => {
    const before = mount()
    dropPieces(before, 1)
    before.unmount()
    localStorage.setItem('blocks:records', '{')
    mount({ labels })
    visit(() => mount({ labels, autoplay: true }))
  })

  test('in the replay viewer', () => {
    show(<ReplayViewer replay={recordGame().replay} labels={labels} />)
    visit(
      () => press('[data-main]'),
      () => (cleanup(), show(<ReplayViewer replay="nonsense" labels={labels} />)),
    )
  })
})

test('labels that are left out stay English, and a change shows at once without a restart', () => {
  const game = mount({ mode: 'zen' })
  tap('Space')
  game.update({ labels: { score: '<i>Points</i>', lines: undefined } })
  expect(all('dt').map((name) => name.textContent)).toEqual(['<i>Points</i>', 'Lines', 'Pieces'])
  expect(stats().pieces).toBe('1')
})

test.each([
  ['en', '1,072', '0:01.25'],
  ['de', '1.072', '0:01,25'],
])('numbers take the form of the locale %s', (locale, score, time) => {
  const rules = {
    ...presets.zen(),
    scoring: { ...presets.zen().scoring, rows: [1072] },
    hardDrop: { points: 0, waitMs: 0 },
  }
  const game = mount({ rules, labels: { locale }, board: shaft(1), queue: 'I' })
  dropInShaft()
  expect([game.root.lang, stats().score]).toEqual([locale, score])
  game.update({ rules: presets.sprint() })
  tap('A')
  wait(1250)
  tap('P')
  expect(stats().time).toBe(time)
})

test.each([
  [1, '1 linia. O.'],
  [3, '3 linie. O.'],
])('plurals follow the locale’s own rules: %i', (rows, text) => {
  const sayClear = { one: '{count} linia.', few: '{count} linie.', other: '{count} linii.' }
  mount({ mode: 'zen', labels: { locale: 'pl', sayClear }, board: shaft(rows), queue: 'IO' })
  dropInShaft()
  expect(spoken()).toBe(text)
})

test('a word of English with two meanings is two labels', () => {
  const game = mount({ mode: 'practice', labels: ja })
  for (const pieces of [1, 2]) {
    click(all('[data-main]').at(-1))
    endAfter(game, pieces)
  }
  expect(overlay().textContent).toContain('以前のスコア')
  click(ja.newRun)
  expect(all('[role=dialog] label')[0].textContent).toContain('以前の条件')
  cleanup()
  show(<ReplayViewer replay={recordGame().replay} labels={ja} />)
  wait(600_000)
  expect(all('button').map((button) => button.ariaLabel)).toContain('再生')
})
