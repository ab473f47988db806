import { restoreGame } from '@blocks/core/replay'
import { ReplayViewer } from '@blocks/react'
import { screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { all, button, choose, click, hasButton, mount, part, pendingTimers, show, stats } from '../testing/page'
import { focus, keyDown, keyUp, status, tap, wait } from '../testing/page'
import { COUNTDOWN_MS, endAfter } from '../testing/play'
import { recordGame } from '../testing/record'
import { stored } from '../testing/storage'

const { replay, snapshots, clears, ending } = recordGame()
const watch = (props?) => mount({ replay, autoFocus: false, ...props }, { as: ReplayViewer })
const clock = () => screen.getByLabelText('Timeline').getAttribute('aria-valuetext')

test('a replay plays at once in real time, and rests while it is paused', () => {
  const viewer = watch()
  wait(3500)
  expect([viewer.snapshot().rows, clock()]).toEqual([snapshots[3].rows, '0:03 / 0:20'])
  click('Pause')
  wait(2000)
  expect([viewer.snapshot().pieces, pendingTimers()]).toEqual([3, 0])
  click('Play')
  wait(1000)
  expect(viewer.snapshot().pieces).toBe(4)
})

test('it plays at once under StrictMode too', () => {
  const viewer = mount({ replay }, { as: ReplayViewer, wrapper: StrictMode })
  wait(3500)
  expect(viewer.snapshot().rows).toEqual(snapshots[3].rows)
})

test('it can wait at the start, and keys do not steer it', () => {
  const viewer = watch({ paused: true })
  click('Previous piece')
  tap('ArrowLeft', 'C')
  expect([viewer.snapshot(), pendingTimers()]).toEqual([snapshots[0], 0])
})

test.each([
  [0.5, 1],
  [4, 10],
])('at speed %d, 2.6 seconds show %i pieces', (speed, pieces) => {
  const viewer = watch()
  choose('Speed', speed)
  wait(2600)
  expect(viewer.snapshot().pieces).toBe(pieces)
})

test('it stops at its end, is the same game the second time, and tells and stores nothing', () => {
  const tell = vi.fn()
  const viewer = watch({ paused: true, onEvent: tell, onGameOver: tell })
  choose('Speed', 8)
  for (let viewing = 0; viewing < 2; viewing++) {
    click('Play')
    wait(100)
    expect(viewer.snapshot().pieces).toBe(0)
    wait(3000)
    expect([viewer.snapshot(), pendingTimers()]).toEqual([ending, 0])
  }
  expect(button('Play on from here').disabled).toBe(true)
  expect([stored(), tell.mock.calls]).toEqual([{}, []])
})

test('steps go a piece at a time, and one back from part-way goes to that piece’s start', () => {
  const viewer = watch()
  const step = (name) => (click(name), viewer.snapshot())
  wait(2500)
  const steps = ['Previous', 'Next', 'Next', 'Previous', 'Previous', 'Previous', 'Previous', 'Previous']
  expect(steps.map((way) => step(`${way} piece`))).toEqual([2, 3, 4, 3, 2, 1, 0, 0].map((count) => snapshots[count]))
  expect(hasButton('Play')).toBe(true)
})

test('seeking back and forth gives the same game, and draws it alike', () => {
  const viewer = watch({ paused: true })
  const drawn = [15, 3, 20, 3, 15].map((second) => {
    choose('Timeline', second * 1000)
    expect(viewer.snapshot()).toEqual(snapshots[second])
    expect(stats().linesLeft).toBe(String(snapshots[second].linesLeft))
    return part('well').innerHTML
  })
  expect([drawn[3], drawn[4], drawn[0] === drawn[1]]).toEqual([drawn[1], drawn[0], false])
})

test('the timeline marks each clear', () => {
  watch({ paused: true })
  expect(clears).toBeGreaterThan(1)
  expect(all('[data-clears] path')[0].getAttribute('d').match(/M/g)).toHaveLength(clears)
})

describe('playing on', () => {
  function playOn(props?) {
    const viewer = watch({ paused: true, ...props })
    choose('Timeline', 5000)
    click('Play on from here')
    wait(COUNTDOWN_MS + 10)
    return viewer
  }

  test('counts in, hands over the keys, and sets no record', () => {
    const onGameOver = vi.fn()
    const viewer = playOn({ onGameOver })
    expect([status(), viewer.snapshot().rows]).toEqual(['playing', snapshots[5].rows])
    tap('Space')
    endAfter(viewer, 1)
    expect(restoreGame(onGameOver.mock.calls[0][1].replay).snapshot().pieces).toBe(7)
    expect(stored()).toEqual({})
  })

  test('leaves the replay as it was, and the focus in the viewer on the way back', () => {
    const viewer = playOn()
    tap('Space')
    click('Back to the replay')
    expect(viewer.snapshot()).toEqual(snapshots[5])
    expect(part('game').contains(document.activeElement)).toBe(true)
  })
})

describe('the text', () => {
  test.each([
    ['a link', `https://example.com/play?x=1#replay=${replay}`],
    ['quotes, a BOM and line breaks', `\ufeff "${replay.replace(/.{40}/g, '$&\r\n')}"\n`],
  ])('may come in %s', (_, text) => {
    expect(watch({ replay: text, paused: true }).snapshot()).toEqual(snapshots[0])
  })

  test.each([
    ['empty', '', 'not a replay'],
    ['cut off', replay.slice(0, -10), 'cut off or altered'],
    ['altered', replay.slice(0, 50) + (replay[50] === 'A' ? 'B' : 'A') + replay.slice(51), 'cut off or altered'],
    ['huge', replay.padEnd(5_000_000, 'A'), 'too long'],
  ])('gets a message and no game if it is %s, and can then be replaced', (_, text, message) => {
    const { rerender } = show(<ReplayViewer replay={text} />)
    expect([screen.getByRole('alert').textContent, part('well')]).toEqual([expect.stringContaining(message), null])
    rerender(<ReplayViewer replay={replay} paused />)
    expect(clock()).toBe('0:00 / 0:20')
  })
})

test('one game plays the whole replay, with its events', () => {
  const viewer = watch()
  const game = viewer.controls.getGame()
  const locks = []
  game.on(({ type }) => type === 'lock' && locks.push(type))
  wait(3500)
  expect(viewer.controls.getGame()).toBe(game)
  expect(locks).toHaveLength(3)
})

test('Space pauses and plays, even with the focus on a step', () => {
  const viewer = watch()
  wait(2500)
  focus(button('Previous piece'))
  expect([keyDown('Space'), keyUp('Space'), hasButton('Play')]).toEqual([false, false, true])
  tap('Space')
  wait(1000)
  expect(viewer.snapshot().pieces).toBe(3)
})

test('the arrows step by a piece, but not on the timeline, and Esc is left to the page', () => {
  const viewer = watch()
  focus(button('Pause'))
  tap('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft')
  expect([viewer.snapshot().pieces, hasButton('Play'), keyDown('Escape')]).toEqual([2, true, true])
  focus(screen.getByLabelText('Timeline'))
  expect([keyDown('ArrowRight'), viewer.snapshot().pieces]).toEqual([true, 2])
})

test('it names the mode, and at the end the ending', () => {
  watch({ paused: true, mode: 'sprint' })
  const title = () => all('[data-replay-title]')[0].textContent
  expect(title()).toBe('Sprint')
  choose('Timeline', 1e9)
  expect(title()).toBe('Sprint · Game ended')
})

test('a host can take playing on over', () => {
  const onPlayOn = vi.fn()
  watch({ paused: true, onPlayOn })
  choose('Timeline', 5000)
  click('Play on from here')
  expect(restoreGame(onPlayOn.mock.calls[0][0]).snapshot()).toMatchObject({ rows: snapshots[5].rows, status: 'paused' })
  expect(part('transport')).not.toBeNull()
})
