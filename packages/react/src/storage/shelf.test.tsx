import { act, cleanup, fireEvent, screen, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { begin, matchStatus, mountMatch } from '../testing/match'
import { all, choose, click, dialog, hasButton, mount, overlay, results, stats, tap } from '../testing/page'
import { dropPieces, endAfter } from '../testing/play'
import { fillStorage, limitStorage, savedGameKeys, stored } from '../testing/storage'
import { openShelf } from './shelf'

const notice = () => screen.queryByRole('alert', { hidden: true })?.textContent
const isNewBest = () => overlay().textContent.includes('New best!')
const shelfOf = (more?) => openShelf({ storageKey: 'blocks', ...more })
const slotOf = (shelf, name, more?) => shelf.open({ name, parse: (data) => data, ...more })

/** Leaves a game saved, and gives its score. */
function playAndLeave(props, pieces) {
  const game = mount(props)
  dropPieces(game, pieces)
  const { score } = game.snapshot()
  game.unmount()
  return score
}

describe('open games follow each other', () => {
  const sounds = () => all('[data-tool=sound]').map((tool) => tool.getAttribute('aria-pressed'))

  test('in one page, a game and a match', () => {
    mount()
    mount({ mode: 'zen' })
    mountMatch()
    click(all('[data-tool=sound]')[0])
    expect(sounds()).toEqual(['false', 'false', 'false'])
  })

  test('in two tabs, whose keys merge', () => {
    mount()
    click('Settings')
    localStorage.setItem('blocks:settings', JSON.stringify({ version: 1, data: { keys: { left: ['J'] } } }))
    fireEvent(window, new StorageEvent('storage', { key: 'blocks:settings' }))
    click('Remove C from Hold')
    expect([hasButton('Remove J from Left'), hasButton('Remove C from Hold')]).toEqual([true, false])
  })

  test('in the record that they show', () => {
    mount({ mode: 'marathon' })
    const score = endAfter(mount({ mode: 'marathon' }), 2)
    expect(all('[data-stat=best]')[0].textContent).toBe(String(score))
  })
})

describe('no lower score is a new best', () => {
  test('beside a game that was left saved, which can still set the record itself', () => {
    const reached = playAndLeave({ mode: 'marathon' }, 5)
    const other = mount({ mode: 'marathon', saved: 'offer' })
    endAfter(other, 1)
    expect([isNewBest(), results().best]).toEqual([false, String(reached)])
    other.unmount()
    sessionStorage.clear()
    mount({ mode: 'marathon' })
    click('End game')
    expect([isNewBest(), results().best]).toEqual([true, String(reached)])
  })

  test.each([
    ['nothing is stored', { storageKey: null }, () => {}],
    ['storage is full', {}, fillStorage],
  ])('after a game that was left where %s', (_, props, prepare) => {
    prepare()
    const game = mount({ mode: 'marathon', seed: 'a', ...props })
    dropPieces(game, 5)
    const reached = String(game.snapshot().score)
    game.update({ seed: 'b' })
    endAfter(game, 1)
    expect([isNewBest(), results().best]).toEqual([false, reached])
  })
})

describe('of too many saved games', () => {
  test('the least played go first, and nobody is told', () => {
    playAndLeave({ mode: 'marathon' }, 6)
    for (let seed = 0; seed < 21; seed++) playAndLeave({ mode: 'marathon', seed }, 1)
    expect(savedGameKeys()).toHaveLength(20)
    expect([mount({ mode: 'marathon' }).snapshot().pieces, notice()]).toEqual([6, undefined])
  })

  test('a real one that must go counts for the record, and the player is told', () => {
    const reached = playAndLeave({ mode: 'marathon' }, 5)
    for (let game = 0; game < 19; game++) slotOf(shelfOf(), `game:k${game}`).write({}, { pieces: 50 })
    const game = mount({ mode: 'zen' })
    dropPieces(game, 3)
    expect(notice()).toContain('removed to make room')
    game.update({ mode: 'marathon' })
    expect([game.snapshot().pieces, stats().best]).toEqual([0, String(reached)])
  })
})

describe('where storage is full', () => {
  const text = (length) => 'x'.repeat(length)
  const names = () => Object.keys(stored()).map((key) => key.slice('blocks:'.length))

  function fillShelf() {
    const report = vi.fn()
    const shelf = shelfOf({ report })
    localStorage.setItem('blocks:hosts-own', text(1000))
    slotOf(shelf, 'settings').write({ volume: 1 })
    slotOf(shelf, 'game:long').write({ text: text(1000) }, { pieces: 80 })
    slotOf(shelf, 'game:short').write({ text: text(1000) }, { pieces: 20 })
    slotOf(shelf, 'past', { extras: 'replay' }).write({ best: { score: 5, replay: text(1000) } })
    slotOf(shelf, 'game:glance').write({ text: text(1000) }, { pieces: 1 })
    slotOf(shelf, 'cache', { worth: 'spare' }).write({ text: text(1000) })
    limitStorage()
    return { shelf, report }
  }

  test.each([
    [500, ['cache'], true],
    [1500, ['game:glance', 'cache'], true],
    [2700, ['game:glance', 'cache'], false],
    [3700, ['game:short', 'game:glance', 'cache'], false],
  ])('room for %i vital characters is made from what matters least', (length, gone, hasReplay) => {
    const { shelf, report } = fillShelf()
    const before = names()
    expect(slotOf(shelf, 'result', { worth: 'vital' }).write({ text: text(length) })).toBe(true)
    expect(before.filter((name) => !names().includes(name))).toEqual(gone)
    expect(slotOf(shelf, 'past').read().best).toEqual({ score: 5, replay: hasReplay ? text(1000) : undefined })
    expect(report.mock.calls).toEqual(gone.includes('game:short') ? [['dropped']] : [])
  })

  test.each([
    ['vital', 9000],
    [undefined, 2700],
    ['spare', 500],
  ])('a write of worth %s that cannot fit says so, and costs nothing else', (worth, length) => {
    const slot = slotOf(fillShelf().shelf, 'new', { worth })
    const before = stored()
    expect([slot.write({ text: text(length) }), slot.isKept()]).toEqual([false, false])
    expect([stored(), slot.read(), slot.readStored()]).toEqual([before, { text: text(length) }, undefined])
  })

  test('what one tab could not keep does not later erase what another could', () => {
    vi.useFakeTimers()
    const [one, other] = [1, 2].map(() =>
      slotOf(shelfOf(), 'sum', { merge: (ours, theirs) => ({ ...ours, ...theirs }) }),
    )
    const full = fillStorage()
    one.write({ a: 1 })
    full.mockRestore()
    vi.advanceTimersByTime(1)
    other.write({ b: 2 })
    one.write({ ...one.read(), c: 3 })
    expect(other.read()).toEqual({ a: 1, b: 2, c: 3 })
  })

  test('a record that cannot be kept is said to be so', () => {
    fillStorage()
    endAfter(mount(), 2)
    expect(notice()).toBe('This browser could not keep the record.')
  })
})

test('each of a site’s users, and signed-out play, has their own data', () => {
  const game = mount({ mode: 'marathon', playerToken: 'ann.1' })
  const best = String(endAfter(game, 3))
  click('Play again')
  dropPieces(game, 1)
  const seenBy = (playerToken) => (game.update({ playerToken }), [stats().best, game.snapshot().pieces])
  expect(['bob.1', undefined, 'ann.2'].map(seenBy)).toEqual([
    ['–', 0],
    ['–', 0],
    [best, 1],
  ])
})

test('a user sees neither the history nor the best replay of another', () => {
  const game = mount({ mode: 'marathon', playerToken: 'ann.1' })
  const best = endAfter(game, 3)
  function seenBy(playerToken) {
    game.update({ playerToken })
    click('Settings')
    click(within(dialog()).getByText('Statistics'))
    const seen = [all('[data-table=history] tbody tr').length, hasButton(`Watch your ${best}`)]
    click('Close')
    return seen
  }
  expect(['bob.1', undefined, 'ann.2'].map(seenBy)).toEqual([
    [0, false],
    [0, false],
    [1, true],
  ])
})

test('a user’s settings follow them into a match, and nobody else’s do', () => {
  mount({ playerToken: 'ann.1' })
  click('Sound')
  cleanup()
  const match = mountMatch({ playerToken: 'ann.2' })
  const isOn = () => all('[data-tool=sound]')[0].getAttribute('aria-pressed')
  expect([isOn(), (match.update({ playerToken: 'bob.1' }), isOn())]).toEqual(['false', 'true'])
})

test('what is played signed out today is not handed to whoever signs in', () => {
  const game = mount({ mode: 'marathon' })
  endAfter(game, 3)
  game.update({ playerToken: 'ann.1' })
  expect(stats().best).toBe('–')
})

test('a match that is decided shows its card again after a reload, and is reported once', () => {
  const onMatchOver = vi.fn()
  const match = mountMatch({ firstTo: 1, onMatchOver })
  begin()
  match.lose(1)
  const card = overlay().textContent
  cleanup()
  mountMatch({ firstTo: 1, onMatchOver })
  expect([matchStatus(), overlay().textContent, onMatchOver.mock.calls.length]).toEqual(['over', card, 1])
  act(() => all('[data-ways-on] button')[0].click())
  cleanup()
  mountMatch({ firstTo: 1 })
  expect(matchStatus()).not.toBe('over')
})

test('a match that is only offered waits behind a new one, and a result does not come back', () => {
  const before = mountMatch({ firstTo: 1 })
  begin()
  tap('Space')
  before.unmount()
  const match = mountMatch({ firstTo: 1, saved: 'offer' })
  expect(matchStatus()).toBe('ready')
  click('Continue your saved game')
  expect([matchStatus(), match.snapshot(0).pieces, hasButton('Continue your saved game')]).toEqual(['paused', 1, false])
  begin()
  match.lose(1)
  cleanup()
  mountMatch({ firstTo: 1, saved: 'offer' })
  expect([matchStatus(), hasButton('Continue your saved game')]).toEqual(['ready', false])
})

test('with no storage key, neither a game nor a match reaches storage at all', () => {
  const reaches = ['localStorage', 'sessionStorage'].map((name) => vi.spyOn(globalThis, name, 'get'))
  for (const visit of [1, 2]) {
    const match = mountMatch({ storageKey: null, firstTo: visit })
    begin()
    match.lose(0)
    match.unmount()
    const game = mount({ mode: 'practice', storageKey: null })
    choose('Speed', 'fast')
    click('Start')
    tap('Space', 'P')
    click('Sound')
    click('End game')
    game.unmount()
  }
  expect(reaches.flatMap(({ mock }) => mock.calls)).toEqual([])
})
