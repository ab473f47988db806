import { presets } from '@blocks/core'
import { act, fireEvent } from '@testing-library/react'
import { expect, test } from 'vitest'
import { all, mount, preferReducedMotion, tap, wait } from '../../testing/page'
import { dropInShaft, shaft } from '../../testing/play'

const callout = () => document.querySelector('[part~=callout]')
const calledOut = () => [...(callout()?.children ?? [])].map((line) => line.textContent)
const sparks = () => all('[data-spark]').map((spark) => spark.dataset.spark)

test.each([
  [1, [], undefined],
  [2, ['DOUBLE!'], false],
  [3, ['TRIPLE!'], false],
  [4, ['TETRIS!'], true],
])('%i rows are called out as %j', (rows, texts, isBig) => {
  mount({ mode: 'rush', board: shaft(rows), queue: 'I' })
  dropInShaft()
  wait(200)
  expect([calledOut(), callout()?.hasAttribute('data-big')]).toEqual([texts, isBig])
})

test('five rows are a PENTRIS!', () => {
  mount({ mode: 'zen', options: { pieces: 'pentominoes' }, board: shaft(5), queue: 'I' })
  dropInShaft()
  expect(calledOut()).toEqual(['PENTRIS!'])
})

test('a second four in a row is back-to-back, and a combo', () => {
  mount({ mode: 'zen', board: shaft(8), queue: 'II' })
  dropInShaft()
  dropInShaft()
  expect(calledOut()).toEqual(['TETRIS!', 'BACK-TO-BACK', 'COMBO ×2'])
})

test('an emptied well is a perfect clear', () => {
  mount({ mode: 'zen', board: 'GGG....GGG', queue: 'I' })
  tap('Space')
  expect(calledOut()).toEqual(['PERFECT CLEAR'])
})

test.each([
  ['GGGG......\nGGG...GGGG\nGGGG.GGGGG', ['T-SPIN', 'DOUBLE!']],
  ['GGGG......\n.GG...GGGG\n.GGG.GGGGG', ['T-SPIN']],
])('a T turned into its slot is called out: %#, %j', (board, texts) => {
  mount({ mode: 'zen', board, queue: 'T' })
  tap('X', ...Array(20).fill('S'), 'X', 'Space')
  expect(calledOut()).toEqual(texts)
})

test('a hurdle, which earns nothing more, is called out only by its rows', () => {
  mount({ mode: 'zen', board: 'GGGGGGGGG.\n.GGGGGGGG.\nGGGGGGGGG.', queue: 'I' })
  dropInShaft()
  expect(calledOut()).toEqual(['DOUBLE!'])
})

test.each([
  ['rush', ['TETRIS!']],
  ['handheld', ['TETRIS!', 'COMBO ×2']],
  ['marathon', ['TETRIS!', 'PERFECT CLEAR', 'BACK-TO-BACK', 'COMBO ×2']],
])('%s names only what it pays for', (mode, texts) => {
  mount({ rules: { ...presets[mode](), stages: null }, board: 'GGGGGGGGG.\n'.repeat(8), queue: 'II' })
  tap('Enter')
  for (let drops = 0; drops < 2; drops++) {
    wait(700)
    dropInShaft()
  }
  expect([calledOut(), callout().dataset.tint]).toEqual([texts, 'I'])
})

test('blocks are seen to fall after a clear, and a chain is called out', () => {
  const options = { lineGravity: 'sticky', lineGravityDelayMs: 100 }
  mount({ mode: 'zen', options, board: 'J.........\nGGG....GGG\n.GGGGGGGGG', queue: 'I' })
  const heightOfJ = () => {
    const row = document.querySelector('[aria-label=Well] [data-kind=J]').parentElement
    return [...row.parentElement.children].reverse().indexOf(row)
  }
  tap('Space')
  expect([heightOfJ(), (wait(100), heightOfJ())]).toEqual([2, 1])
  wait(500)
  expect(calledOut()).toContain('CHAIN ×2')
})

test.each([
  // React listens for the prefixed name where there is no AnimationEvent, as in jsdom.
  ['its animation', () => ['animationend', 'webkitAnimationEnd'].forEach(endAnimation)],
  ['its game', (game) => act(() => game.controls.restart())],
])('a callout ends with %s', (_, end) => {
  const game = mount({ mode: 'zen', board: shaft(2), queue: 'I' })
  dropInShaft()
  expect(calledOut()).toEqual(['DOUBLE!'])
  end(game)
  expect(callout()).toBeNull()
})

function endAnimation(type) {
  if (callout()) fireEvent(callout(), new Event(type, { bubbles: true }))
}

test('a hard drop leaves a pulse and a trail, which do not pile up', () => {
  mount({ mode: 'zen', queue: 'OOO' })
  tap('Space', 'Space', 'Space')
  expect(sparks().sort()).toEqual(['lock', 'lock', 'lock', 'lock', 'trail', 'trail'])
})

test('cleared rows flash at most three times a second', () => {
  mount({ mode: 'zen', options: { width: 4 }, queue: 'IIII' })
  const flashes = [0, 200, 200].map((ms) => (wait(ms), tap('Space'), sparks().includes('row')))
  expect(flashes).toEqual([true, false, true])
})

test('reduced motion keeps the callouts and drops the flashes', () => {
  preferReducedMotion()
  mount({ mode: 'zen', board: shaft(2), queue: 'I' })
  dropInShaft()
  expect([calledOut(), sparks()]).toEqual([['DOUBLE!'], []])
})
