import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { ReplayViewer } from '@blocks/react'
import { act, fireEvent } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { begin, mountMatch, seat } from '../../testing/match'
import {
  all,
  choose,
  click,
  keyDown,
  mount,
  overlay,
  part,
  pendingTimers,
  preferReducedMotion,
  show,
  tap,
  wait,
} from '../../testing/page'
import { dropInShaft, dropPieces, endAfter, shaft } from '../../testing/play'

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

test('a run of them is counted, until a lesser clear breaks it', () => {
  mount({
    mode: 'zen',
    board: shaft(4) + '.GGGGGGGG.\n' + 'GGGGGGGGG.\n'.repeat(15),
    queue: 'IIII',
    options: { height: 30 },
  })
  const runs = [1, 2, 3].map(() => (dropInShaft(), calledOut()[1]))
  expect(runs).toEqual([undefined, 'BACK-TO-BACK', 'BACK-TO-BACK ×2'])
  dropInShaft()
  expect(calledOut()).toEqual(['TRIPLE!', 'COMBO ×4'])
})

test('a new level is called out, with the clear that brought it, and lights the well in another colour', () => {
  mount({ rules: { ...presets.zen(), levels: { lines: 4, max: null } }, board: shaft(5), queue: 'II' })
  const light = () => document.querySelector<HTMLElement>('.blocks-light')?.dataset.tint
  expect(light()).toBeUndefined()
  dropInShaft()
  expect([calledOut(), light()]).toEqual([['TETRIS!', 'Level 2'], 'T'])
})

test('a record is called out as the score passes it, and only then', () => {
  const game = mount({ mode: 'marathon', seed: 'a' })
  endAfter(game, 2)
  act(() => game.controls.restart())
  const calls = [1, 2, 3].map(() => (dropPieces(game, 1), calledOut()))
  expect(calls).toEqual([[], [], ['NEW BEST!']])
  const first = callout()
  dropPieces(game, 1)
  expect(callout()).toBe(first)
})

test('a knock-out is called out on the well that it happened to', () => {
  const match = mountMatch()
  begin()
  const rival = match.state().match.games[1]
  while (!rival.snapshot().over) act(() => void rival.act('hardDrop'))
  expect([0, 1].map((index) => seat(index).querySelector('[part~=callout]')?.textContent)).toEqual([undefined, 'K.O.'])
})

test('a replay has its effects too', () => {
  const { drawn } = fakeScreen()
  const game = createGame({ rules: presets.ultra(), board: 'T.........\nJJJ....SSS', queue: 'I', record: true })
  game.start()
  game.advance(500)
  game.act('hardDrop')
  game.advance(2000)
  show(<ReplayViewer replay={encodeReplay(game)} />)
  wait(700)
  expect(drawn()).toEqual(['spark I', 'spark J', 'spark S'])
})

test('the words keep away from the top of the stack', () => {
  mount({ mode: 'zen', board: shaft(16), queue: 'II' })
  expect([1, 2].map(() => (dropInShaft(), callout().hasAttribute('data-low')))).toEqual([true, false])
})

test('a clear’s points rise from it', () => {
  mount({ mode: 'zen', board: shaft(4), queue: 'I' })
  dropInShaft()
  expect(document.querySelector('.blocks-points').textContent).toBe('+800')
})

test('the edge warns of a high stack, and of the last ten seconds, while the game is in play', () => {
  const warnings = () => ['high', 'late'].filter((name) => name in part('well').dataset)
  mount({ rules: { ...presets.ultra(), timeLimitMs: 12_000 }, board: 'GGGGGGGGG.\n'.repeat(17), queue: 'IO' })
  tap('A', 'D')
  expect(warnings()).toEqual(['high'])
  dropInShaft()
  expect(warnings()).toEqual([])
  wait(2100)
  expect(warnings()).toEqual(['late'])
  tap('P')
  expect(warnings()).toEqual([])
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

/** Gives jsdom animations and a canvas, which note what they are asked for. */
function fakeScreen() {
  const animations = []
  const fills = []
  Element.prototype.animate = function (keyframes, ms) {
    const timer = setTimeout(() => animation.onfinish?.(), ms)
    const animation = { target: this, keyframes, cancel: () => clearTimeout(timer), onfinish: null }
    animations.push(animation)
    return animation
  }
  Element.prototype.getAnimations = () => []
  onTestFinished(() => void (delete Element.prototype.animate, delete Element.prototype.getAnimations))
  const obliging = (known) => new Proxy(known, { get: (all, name) => all[name] ?? (() => {}) })
  const pen = obliging({
    fill: () => fills.push(`spark ${pen.fillStyle}`),
    fillRect: () => fills.push(`box ${pen.fillStyle}`),
  })
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(pen)
  vi.stubGlobal('Path2D', function () {
    return obliging({})
  })
  const realStyle = getComputedStyle
  vi.stubGlobal('getComputedStyle', (of) => (of.tagName === 'CANVAS' ? { color: of.dataset.tint } : realStyle(of)))
  const moving = (selector) => animations.filter(({ target, keyframes }) => keyframes && target.matches(selector))
  return { moving, drawn: () => [...new Set(fills.splice(0))].sort() }
}

const canvas = () => part('well').querySelector('canvas')

test.each([0, 300])('with a clear delay of %i ms, cells break into sparks of their own colours', (lineClearDelayMs) => {
  const { drawn } = fakeScreen()
  mount({ mode: 'zen', options: { lineClearDelayMs }, board: 'T.........\nJJL....SSS', queue: 'I' })
  tap('Space')
  wait(lineClearDelayMs)
  expect(drawn()).toEqual([])
  wait(50)
  expect(drawn()).toEqual(['spark I', 'spark J', 'spark L', 'spark S'])
})

test('each row above a clear falls as far as it has moved', () => {
  const { moving } = fakeScreen()
  const board = 'T.........\nGGGGGGGGG.\n.JJJJJJJJ.\nGGGGGGGGG.\n.SSSSSSSSS'
  mount({ mode: 'zen', board, queue: 'I' })
  dropInShaft()
  const falls = moving('.blocks-row').map(({ target, keyframes }) => [
    target.querySelector('[data-kind]').dataset.kind,
    keyframes[0].transform,
  ])
  expect(falls).toEqual([
    ['J', 'translateY(-100%)'],
    ['T', 'translateY(-200%)'],
  ])
})

test('the canvas sleeps through moves and drops, and nothing runs once the last spark is gone', () => {
  fakeScreen()
  mount({ mode: 'zen', board: 'GGGGGGGGG.\n'.repeat(4), queue: 'IO' })
  const frames = vi.spyOn(window, 'requestAnimationFrame')
  dropInShaft()
  wait(500)
  expect(canvas().hidden).toBe(false)
  wait(1100)
  frames.mockClear()
  tap('A', 'Space')
  wait(2000)
  expect([frames.mock.calls.length, pendingTimers(), canvas().hidden, canvas().width]).toEqual([0, 0, true, 0])
})

test.each([40, 100, 170, 330])('with four rows every %i ms, no second has more than three flashes', (gapMs) => {
  const { moving } = fakeScreen()
  const rules = { ...presets.zen(), height: 40, levels: { lines: 1, max: null } }
  mount({ rules, board: shaft(32), queue: 'I'.repeat(8) })
  const flashes = []
  for (let clear = 0; clear < 8; clear++) {
    dropInShaft()
    if (sparks().includes('row')) flashes.push(performance.now())
    wait(gapMs)
  }
  expect(moving('.blocks-well')).toHaveLength(8)
  expect(flashes.length).toBeGreaterThan(0)
  expect(flashes.filter((at, index) => flashes[index + 3] - at < 1000)).toEqual([])
})

test('rows that wait out a short delay are lit no more often', () => {
  mount({ mode: 'zen', options: { width: 4, lineClearDelayMs: 50 }, queue: 'IIII' })
  const looks = [0, 200, 200].map((ms) => (wait(ms), tap('Space'), part('well').dataset.clears))
  expect(looks).toEqual(['lit', 'dim', 'lit'])
})

test.each([
  ['full', 'dark', { words: true, falls: true, recoils: true, drawn: ['box I', 'spark G', 'spark I'] }],
  ['full', 'handheld', { words: true, falls: true, recoils: false, drawn: ['box ink'] }],
  ['light', 'dark', { words: true, falls: true, recoils: false, drawn: [] }],
  ['off', 'dark', { words: false, falls: false, recoils: false, drawn: [] }],
  ['reduced motion', 'dark', { words: true, falls: false, recoils: false, drawn: [] }],
])('four rows with %s effects in the %s theme', (effects, theme, expected) => {
  const { moving, drawn } = fakeScreen()
  vi.spyOn(HTMLCanvasElement.prototype, 'clientWidth', 'get').mockReturnValue(100)
  if (effects === 'reduced motion') preferReducedMotion()
  const defaultSettings = effects === 'reduced motion' ? {} : { effects }
  mount({ mode: 'zen', theme, defaultSettings, board: shaft(4), queue: 'I' })
  dropInShaft()
  wait(50)
  const [falls, recoils] = ['.blocks-row', '.blocks-well'].map((selector) => moving(selector).length > 0)
  expect({ words: !!callout(), falls, recoils, drawn: drawn() }).toEqual(expected)
})

test('the player’s choice of effects is remembered', () => {
  const props = { mode: 'zen', board: shaft(4), queue: 'I' }
  const game = mount(props)
  click('Settings')
  choose('Effects', 'off')
  game.unmount()
  const again = mount(props)
  dropInShaft()
  expect([again.snapshot().lines, callout()]).toEqual([4, null])
})

describe('an ending', () => {
  const isHeld = () => 'ending' in part('game').dataset
  const isGrey = () => !!document.querySelector('.blocks-curtain')
  function lose(props?) {
    fakeScreen()
    const game = mount({ mode: 'sprint', options: { height: 4 }, ...props })
    dropPieces(game)
    return game
  }

  test('greys the stack, and the card, which a screen reader has at once, is seen within a second', () => {
    lose()
    expect([isGrey(), isHeld(), overlay().dataset.overlay]).toEqual([true, true, 'over'])
    wait(999)
    expect([isGrey(), isHeld()]).toEqual([true, false])
  })

  test('is skipped by a key, but not by one that is still held', () => {
    lose()
    keyDown('A', { repeat: true })
    expect(isHeld()).toBe(true)
    tap('A')
    expect([isHeld(), overlay().dataset.overlay]).toEqual([false, 'over'])
  })

  test('goes with its game', () => {
    const game = lose()
    act(() => game.controls.restart())
    expect([isGrey(), isHeld(), canvas().hidden]).toEqual([false, false, true])
  })

  test('is left out when the player asks for the result', () => {
    fakeScreen()
    endAfter(mount({ mode: 'marathon' }), 1)
    expect([isGrey(), isHeld()]).toEqual([false, false])
  })
})
