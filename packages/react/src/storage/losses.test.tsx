import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { GameProvider, Well } from '@blocks/react'
import { act, cleanup, fireEvent, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import {
  choose,
  click,
  dialog,
  hasButton,
  keyDown,
  kindsIn,
  mount,
  overlay,
  part,
  results,
  stats,
} from '../testing/page'
import { focus, status, tap, wait } from '../testing/page'
import { dropPieces, endAfter } from '../testing/play'
import { fillStorage, savedGameKeys } from '../testing/storage'

const notice = () => screen.queryByRole('alert')?.textContent
const field = (label) => screen.getByLabelText(label, { selector: 'input, select' })

describe('a score', () => {
  test.each([
    ['New game', 'marathon', () => (tap('P'), click('New game'))],
    ['the restart key', 'ultra', () => tap('R')],
  ])('that was given up by %s is the record, and no ending is reported', (_, mode, giveUp) => {
    const onGameOver = vi.fn()
    const game = mount({ mode, onGameOver })
    dropPieces(game, 4)
    const best = String(game.snapshot().score)
    giveUp()
    expect([stats().best, onGameOver.mock.calls]).toEqual([best, []])
    endAfter(game, 1)
    expect([results().best, overlay().textContent.includes('New best!')]).toEqual([best, false])
  })

  test('stays the best of its conditions after any number of worse runs, and an empty run is none', () => {
    const game = mount({ mode: 'practice', seed: 'tuesday' })
    click('Start')
    endAfter(game, 5)
    const again = (pieces) => (click(overlay().querySelector('[data-main]')), endAfter(game, pieces))
    again(0)
    again(1)
    expect(overlay().textContent).toContain('Place 2 of 2 runs')
    for (let run = 0; run < 21; run++) again(1)
    again(2)
    expect(overlay().textContent).toContain('Place 2 of 20 runs')
    expect(overlay().textContent).not.toContain('New best!')
  })
})

describe('a game that cannot be saved', () => {
  test('says so once, and no longer when there is room again', () => {
    const game = mount({ mode: 'zen', options: { height: 40, width: 4 }, queue: 'I'.repeat(40) })
    dropPieces(game, 2)
    const full = fillStorage()
    dropPieces(game, 10)
    expect(notice()).toBe('This game is not being saved.')
    dropPieces(game, 10)
    expect(notice()).toBeUndefined()
    full.mockRestore()
    dropPieces(game, 1)
    fillStorage()
    dropPieces(game, 1)
    expect(notice()).toBe('This game is not being saved.')
  })

  test('says so when it has outgrown a replay', () => {
    const game = mount({ mode: 'zen' })
    dropPieces(game, 1)
    act(() => game.controls.getGame().advance(25 * 3_600_000))
    dropPieces(game, 1)
    expect(notice()).toBe('This game is not being saved.')
  })
})

describe('undo', () => {
  test('goes back past a reload, to where each piece entered', () => {
    const before = mount({ mode: 'zen' })
    const entries = [0, 1, 2, 3].map(() => {
      const { rows, active } = before.snapshot()
      tap('A', 'X', 'Space')
      return { rows, active }
    })
    tap('D')
    before.unmount()
    const game = mount({ mode: 'zen' })
    for (const entry of entries.toReversed()) {
      tap('U')
      expect(game.snapshot()).toMatchObject({ ...entry, status: 'paused' })
    }
  })

  test('and redo answer to Ctrl or Command with Z, until another piece locks', () => {
    const game = mount({ mode: 'zen' })
    tap('Space', 'Space')
    const { rows } = game.snapshot()
    const piecesAfter = (key, more) => (keyDown(key, more), game.snapshot().pieces)
    expect(piecesAfter('Z', { ctrlKey: true })).toBe(1)
    expect(piecesAfter('Z', { metaKey: true })).toBe(0)
    expect(piecesAfter('Z', { metaKey: true, shiftKey: true })).toBe(1)
    expect([piecesAfter('Y', { ctrlKey: true }), game.snapshot().rows]).toEqual([2, rows])
    tap('U', 'U', 'A', 'Space', 'Y')
    expect(game.snapshot().pieces).toBe(1)
  })

  test('never parts the screen from a game of the host’s', () => {
    const game = createGame({ rules: presets.zen(), record: true })
    const { controls, snapshot } = mount({ game })
    tap('Space', 'U')
    expect([controls.undo(), hasButton('Undo'), snapshot()]).toEqual([false, false, game.snapshot()])
  })
})

describe('a run', () => {
  function finish() {
    const game = mount({ mode: 'practice' })
    choose('Speed', 'fast')
    choose('Seed', 'friday')
    click('Start')
    endAfter(game, 2)
    return game
  }

  test('shows its summary again after a reload, and counts and is reported once', () => {
    const before = finish()
    const summary = overlay().textContent
    before.unmount()
    const onGameOver = vi.fn()
    const game = mount({ mode: 'practice', onGameOver })
    expect([overlay().textContent, onGameOver.mock.calls]).toEqual([summary, []])
    click('Replay same seed')
    endAfter(game, 1)
    expect(overlay().textContent).toContain('SpeedFastSeedfriday')
    expect(overlay().textContent).toContain('of 2 runs')
  })

  test('has conditions that can be picked again on a later visit', () => {
    finish().unmount()
    sessionStorage.clear()
    mount({ mode: 'practice' })
    choose('Earlier runs', '0')
    expect([field('Speed').value, field('Seed').value]).toEqual(['fast', 'friday'])
  })

  test('shows no piece before Start, and its set-up comes back as it was typed', () => {
    mount({ mode: 'practice' })
    choose('Seed', 'half typ')
    tap('Escape')
    expect([dialog(), kindsIn(part('game'))]).toEqual([null, ''])
    click('Set up')
    expect(field('Seed').value).toBe('half typ')
  })

  test('is played as it was typed after Esc, and typing leaves a saved one on offer', () => {
    const before = mount({ mode: 'practice' })
    click('Start')
    dropPieces(before, 1)
    before.unmount()
    const game = mount({ mode: 'practice', saved: 'offer' })
    choose('Seed', ' friday')
    choose('Speed', 'slow')
    tap('Escape')
    expect(hasButton('Continue your saved game')).toBe(true)
    click('Play')
    endAfter(game, 1)
    expect(overlay().textContent).toContain('SpeedSlowSeedfriday')
  })

  test.each([
    ['bako–timu', 'bako-timu'],
    ['４２', '42'],
    [' “tuesday” ', 'tuesday'],
    ['「tues\u200bday」', 'tuesday'],
  ])('takes the typed seed %j as %j', (typed, seed) => {
    const game = mount({ mode: 'practice' })
    choose('Seed', typed)
    click('Start')
    expect(game.snapshot().seed).toBe(seed)
  })

  test('keeps an odd seed from a prop exactly', () => {
    const game = mount({ mode: 'practice', seed: '“４２”' })
    click('Start')
    expect(game.snapshot().seed).toBe('“４２”')
  })

  test.each([{ isComposing: true }, { keyCode: 229 }])('is not started by an input method’s Enter: %j', (more) => {
    mount({ mode: 'practice' })
    focus(field('Seed'))
    keyDown('Enter', more)
    expect([status(), !!dialog()]).toEqual(['ready', true])
  })
})

describe('a setting', () => {
  test.each([
    ['Swipe to move', 'rush'],
    ['Double tap slams to the wall', 'handheld'],
  ])('“%s”, switched on and off in Zen, leaves %s its own', (label, mode) => {
    const game = mount({ mode: 'zen' })
    click('Settings')
    click(field(label))
    click(field(label))
    game.update({ mode })
    click('Settings')
    expect(field(label).checked).toBe(true)
  })

  test('that a later version stored is passed over, and kept', () => {
    const data = { volume: 10, sparkle: 3, theme: 'sepia', keys: { left: ['J'], teleport: ['T'] } }
    localStorage.setItem('blocks:settings', JSON.stringify({ version: 1, data }))
    const game = mount({ mode: 'zen', queue: 'T' })
    tap('J')
    click('Settings')
    click('Remove C from Hold')
    expect([game.column(), notice()]).toEqual([2, undefined])
    expect(JSON.parse(localStorage.getItem('blocks:settings')).data).toMatchObject(data)
  })

  test('of handling applies at once in an untimed game, which still comes back whole', () => {
    const game = mount({ mode: 'zen', queue: 'TT' })
    tap('Space')
    game.update({ handling: { dasMs: 50, arrMs: 0 } })
    keyDown('ArrowRight')
    wait(50)
    expect(game.column()).toBe(7)
    game.unmount()
    expect(mount({ mode: 'zen', queue: 'TT' }).column()).toBe(7)
  })

  test('of handling is not taken back by an undo', () => {
    const game = mount({ mode: 'zen', queue: 'TT' })
    tap('Space')
    game.update({ handling: { dasMs: 50, arrMs: 0 } })
    tap('U')
    keyDown('ArrowRight')
    wait(50)
    expect([game.snapshot().pieces, game.column()]).toEqual([0, 7])
  })
})

describe('a saved game', () => {
  test('is the same game however its queue and its board are written', () => {
    const game = mount({ mode: 'zen', queue: 'TIO', board: 'G.........\nGG........' })
    tap('Space')
    game.update({ queue: ' t, i, o', board: '\n  ..........\r\n  g.........\r\n  gg........\n' })
    expect(game.snapshot()).toMatchObject({ status: 'playing', pieces: 1 })
  })

  test('can be offered beside a new one, and is kept if that is played', () => {
    const before = mount({ mode: 'zen' })
    tap('Space', 'Space')
    before.unmount()
    const offered = mount({ mode: 'zen', saved: 'offer' })
    expect(offered.snapshot().pieces).toBe(0)
    click('Continue your saved game')
    expect(offered.snapshot()).toMatchObject({ status: 'paused', pieces: 2 })
    offered.unmount()
    mount({ mode: 'zen', saved: 'offer' })
    tap('Space', 'P')
    expect([savedGameKeys().length, hasButton('Continue your saved game')]).toEqual([2, false])
  })

  test('comes back as its result unless a new game is asked for, and ends only once', () => {
    const onGameOver = vi.fn()
    const open = (saved?) => mount({ mode: 'marathon', saved, onGameOver })
    const finished = open()
    tap('Space')
    act(() => finished.controls.end())
    const { score } = finished.snapshot()
    const stored = JSON.stringify(localStorage)
    finished.unmount()

    const back = open()
    expect(back.snapshot()).toMatchObject({ status: 'over', score })
    back.unmount()
    expect([onGameOver.mock.calls.length, JSON.stringify(localStorage)]).toEqual([1, stored])

    const next = open('offer')
    expect(next.snapshot().status).toBe('ready')
    next.unmount()
    expect(open('result').snapshot().status).toBe('ready')
  })

  test('stays saved behind a result, unless it is the tab’s own', () => {
    const statusesAsked = (count) =>
      Array.from({ length: count }, () => mount({ mode: 'zen', saved: 'result' })).map((game) => game.snapshot().status)
    const twins = [mount({ mode: 'zen' }), mount({ mode: 'zen' })]
    tap('Space')
    act(() => twins[0].controls.start())
    act(() => twins[0].controls.end())
    cleanup()
    expect(statusesAsked(2)).toEqual(['over', 'paused'])
    cleanup()
    for (const key of Object.keys(sessionStorage)) if (key.includes(':game:')) sessionStorage.removeItem(key)
    expect([statusesAsked(1), savedGameKeys().length]).toEqual([['over'], 1])
  })

  test.each(['paused', 'restored'])('stays gone if the host clears its storage while it is %s', (state) => {
    let game = mount({ mode: 'marathon' })
    tap('Space', 'P')
    if (state === 'restored') {
      game.unmount()
      game = mount({ mode: 'marathon' })
    }
    expect(game.snapshot().pieces).toBe(1)
    localStorage.clear()
    fireEvent(window, new Event('pagehide'))
    game.unmount()
    expect(Object.keys(localStorage)).toEqual([])
  })

  test('is written again if it was taken while the game was out of the page', () => {
    const game = mount({ mode: 'zen' })
    tap('Space', 'Space', 'P')
    game.update({ suspended: true })
    for (const key of savedGameKeys()) localStorage.removeItem(key)
    game.update({ suspended: false })
    game.unmount()
    expect(mount({ mode: 'zen' }).snapshot().pieces).toBe(2)
  })

  test('comes back as its own result, beside a like game with another', () => {
    const openTwins = () => [1, 2].map(() => mount({ mode: 'marathon', saved: 'result' }))
    openTwins().forEach(({ controls }, index) => {
      for (let piece = 0; piece <= index; piece++) act(() => void controls.act('hardDrop'))
      act(() => controls.end())
    })
    cleanup()
    expect(openTwins().map((game) => game.snapshot().pieces)).toEqual([1, 2])
  })

  test('does not come back as a summary in a layout that cannot show one', () => {
    const open = () => mount({ mode: 'practice', children: <Well /> }, { as: GameProvider })
    const before = open()
    tap('Space')
    act(() => before.controls.end())
    before.unmount()
    expect(open().snapshot().status).toBe('ready')
  })

  test('comes back in place of a result that was undone', () => {
    const before = mount({ mode: 'zen' })
    tap('Space', 'Space')
    act(() => before.controls.end())
    act(() => void before.controls.undo())
    before.unmount()
    expect(mount({ mode: 'zen', saved: 'result' }).snapshot()).toMatchObject({ status: 'paused', pieces: 1 })
  })

  test('is kept for a game that is played on from a replay, which sets no record', () => {
    const source = createGame({ rules: presets.marathon(), record: true })
    source.act('hardDrop')
    const from = encodeReplay(source)
    const before = mount({ from })
    act(() => before.controls.resume())
    dropPieces(before, 2)
    before.unmount()
    const game = mount({ from })
    expect(game.snapshot()).toMatchObject({ status: 'paused', pieces: 3 })
    click('End game')
    expect(results().best).toBeUndefined()
  })
})
