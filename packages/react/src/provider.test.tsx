import { BlocksError, createGame, presets } from '@blocks/core'
import { verifyReplay } from '@blocks/core/replay'
import { BlocksGame, GameProvider, useControls, useGame, Well } from '@blocks/react'
import { act, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { all, click, failureOf, hasButton, keyDown, mount, overlay, pendingTimers } from './testing/page'
import { show, stats, status, tap, wait } from './testing/page'
import { dropPieces, endAfter } from './testing/play'
import { stored } from './testing/storage'

describe('props', () => {
  test('a seed gives the engine’s deal for it', () => {
    const game = mount({ mode: 'marathon', seed: 'tuesday' })
    expect(game.snapshot()).toEqual(createGame({ rules: presets.marathon(), seed: 'tuesday' }).snapshot())
  })

  test.each([
    ['options', () => ({ mode: 'zen', options: { width: 8 }, handling: { dasMs: 100 }, labels: { score: 'Points' } })],
    ['rules', () => ({ rules: presets.zen(), defaultSettings: { keys: { hold: ['V'] } }, onEvent() {} })],
  ])('fresh but equal %s do not restart the game', (_, inline) => {
    const game = mount(inline())
    tap('Space')
    const before = game.snapshot()
    game.update(inline())
    expect(game.snapshot()).toBe(before)
  })

  test('the same options in another order, or another theme, do not restart the game', () => {
    const game = mount({ mode: 'zen', options: { width: 8, height: 12 } })
    tap('Space')
    game.update({ options: { height: 12, width: 8 }, theme: 'dark' })
    expect(game.snapshot()).toMatchObject({ status: 'playing', pieces: 1 })
    expect(game.root.dataset.blocksTheme).toBe('dark')
  })

  test.each([{ seed: 'b' }, { mode: 'sprint' }, { options: { width: 6 } }, { queue: 'O' }, { board: 'G.........' }])(
    'a change to %j starts another game',
    (changes) => {
      const game = mount({ mode: 'zen', seed: 'a' })
      tap('Space')
      game.update(changes)
      expect(game.snapshot()).toMatchObject({ status: 'ready', pieces: 0 })
    },
  )

  test('changed handling applies from the next game', () => {
    const game = mount({ mode: 'marathon', queue: 'T' })
    const holdRight = () => (keyDown('ArrowRight'), wait(50), game.column())
    click('Play')
    game.update({ handling: { dasMs: 50, arrMs: 0 } })
    expect(holdRight()).toBe(4)
    act(() => game.controls.restart())
    expect(holdRight()).toBe(7)
  })

  test.each([
    [{ mode: 'turbo' }, /mode.*handheld, practice, rush, marathon, sprint, ultra, zen.*"turbo"/],
    [{ mode: 'constructor' }, /mode must be one of/],
    [{ options: { width: 3 } }, /width.*4.*24/],
    [{ options: { speed: 'fast' } }, /speed/],
    [{ rules: presets.zen(), options: { width: 8 } }, /options.*rules/],
    [{ rules: { ...presets.zen(), previews: 99 } }, /previews/],
    [{ seed: 'x'.repeat(257) }, /seed.*256/],
    [{ seed: null }, /seed.*null/],
    [{ board: 'GGG' }, /board line 1/],
    [{ queue: 'TQ' }, /queue letter 2/],
    [{ handling: { dasMs: -1 } }, /dasMs/],
    [{ theme: 'pink' }, /theme.*arcade.*"pink"/],
    [{ keyboard: 'window' }, /keyboard.*focus, page, none/],
    [{ defaultSettings: { volume: 101 } }, /volume.*0 to 100/],
    [{ defaultSettings: { colour: 'red' } }, /colour/],
    [{ defaultSettings: { keys: { jump: ['J'] } } }, /keys/],
    [{ defaultSettings: { keys: { left: ['j'] } } }, /keys.*"A".*"j"/],
    [{ labels: { score: 5 } }, /labels\.score/],
    [{ labels: { locale: 'not a tag' } }, /labels\.locale/],
  ])('bad props are refused by name: %#, %s', (props, message) => {
    const error = failureOf(<BlocksGame {...props} />)
    expect(error).toBeInstanceOf(BlocksError)
    expect(error.message).toMatch(message)
  })
})

describe('callbacks', () => {
  test('onEvent gets each event and the snapshot, through the latest function', () => {
    const [first, latest] = [vi.fn(), vi.fn()]
    const game = mount({ mode: 'zen', onEvent: first })
    game.update({ onEvent: latest })
    tap('Space')
    expect(first).not.toHaveBeenCalled()
    expect(latest).toHaveBeenCalledWith(expect.objectContaining({ type: 'lock' }), game.snapshot())
  })

  test('onGameOver is called once, with a replay that a server can verify', () => {
    const onGameOver = vi.fn()
    const game = mount({ seed: 'tuesday', onGameOver })
    dropPieces(game)
    wait(2000)
    expect(onGameOver).toHaveBeenCalledOnce()
    const [snapshot, { replay }] = onGameOver.mock.calls[0]
    expect(snapshot).toEqual(game.snapshot())
    expect(verifyReplay(replay, { rules: presets.handheld(), seed: 'tuesday' })).toEqual(snapshot)
  })

  test('onGameOver may start the next game', () => {
    const game = mount({ onGameOver: () => game.controls.restart() })
    endAfter(game, 1)
    expect([status(), stats().score, overlay().dataset.overlay]).toEqual(['ready', '0', 'ready'])
  })
})

describe('useGame', () => {
  test('renders again only when its result changes', () => {
    const seen = []
    const Pieces = () => (seen.push(useGame((snapshot) => snapshot.pieces)), null)
    mount({ mode: 'zen', children: <Pieces /> }, { as: GameProvider })
    seen.length = 0
    tap('ArrowLeft', 'ArrowUp', 'Space', 'ArrowRight', 'Space')
    expect(seen).toEqual([1, 2])
  })

  test('takes a selector that makes a fresh object, or that depends on props', () => {
    const Figure = ({ name }) => <p>{useGame((snapshot) => ({ text: `${name} ${snapshot[name]}` })).text}</p>
    const page = (name) => (
      <GameProvider mode="zen" autoFocus>
        <Figure name={name} />
      </GameProvider>
    )
    const { rerender } = show(page('pieces'))
    tap('Space')
    expect(screen.queryByText('pieces 1')).not.toBeNull()
    rerender(page('width'))
    expect(screen.queryByText('width 10')).not.toBeNull()
  })
})

describe('useControls', () => {
  test('gives the same functions in every render and every game', () => {
    const game = mount()
    const first = { ...game.controls }
    act(() => first.restart())
    game.update({ mode: 'zen' })
    expect({ ...game.controls }).toEqual(first)
  })

  test('acts, holds, pauses, resumes and ends', () => {
    const { controls, column } = mount({ mode: 'zen', queue: 'T' })
    act(() => void expect(controls.act('right')).toBe(true))
    act(() => void controls.press('left'))
    wait(170)
    act(() => controls.release('left'))
    wait(500)
    expect(column()).toBe(2)
    act(() => controls.pause())
    expect([status(), controls.act('left')]).toEqual(['paused', false])
    act(() => controls.resume())
    expect(status()).toBe('playing')
    act(() => controls.end())
    expect(status()).toBe('over')
  })

  test('restarts with the seed given, or the seed prop, or a fresh one', () => {
    const seedAfter = (game, options?) => (act(() => game.controls.restart(options)), game.snapshot().seed)
    const seeded = mount({ seed: 'tuesday' })
    expect([seedAfter(seeded, { seed: 'friday' }), seedAfter(seeded)]).toEqual(['friday', 'tuesday'])
    const unseeded = mount()
    expect(new Set([unseeded.snapshot().seed, seedAfter(unseeded), seedAfter(unseeded)]).size).toBe(3)
  })

  test('refuses a bad action or seed, and keeps the game and its save', () => {
    const game = mount({ mode: 'zen' })
    tap('Space')
    const before = [game.snapshot(), stored()]
    expect(() => game.controls.act('jump')).toThrow(/action.*jump/)
    expect(() => game.controls.restart({ seed: 'x'.repeat(300) })).toThrow(/seed/)
    expect([game.snapshot(), stored()]).toEqual(before)
  })
})

test.each([
  ['useGame', () => useGame],
  ['useControls', () => useControls],
])('%s outside a provider says that it needs one', (name, hookOf) => {
  const Lost = () => (hookOf()((snapshot) => snapshot), null)
  expect(failureOf(<Lost />).message).toBe(`${name} must be inside a <GameProvider>.`)
})

describe('a game that the host made', () => {
  test('shows the host’s calls at once, takes keys, and is advanced by the clock', () => {
    const game = createGame({ rules: presets.marathon() })
    mount({ game })
    act(() => void game.act('hardDrop'))
    expect(stats().score).toBe(String(game.snapshot().score))
    wait(2000)
    tap('Space')
    expect(game.snapshot()).toMatchObject({ pieces: 2, timeMs: 2000 })
  })

  test('with clock={false} moves only when the host advances it', () => {
    const game = createGame({ rules: presets.ultra() })
    mount({ game, clock: false })
    tap('ArrowLeft')
    wait(5000)
    expect([game.snapshot().timeMs, pendingTimers()]).toEqual([0, 0])
    act(() => game.advance(30_000))
    expect(stats().timeLeft).toBe('1:30')
    act(() => game.end())
    expect(hasButton('Play again')).toBe(false)
  })

  test('is not saved, sets no record, and has a replay only if it records', () => {
    const onGameOver = vi.fn()
    const game = mount({ game: createGame(), onGameOver })
    endAfter(game, 2)
    game.update({ game: createGame({ record: true }) })
    endAfter(game, 2)
    expect(stored()).toEqual({})
    expect(onGameOver.mock.calls.map(([, { replay }]) => replay)).toEqual([null, expect.any(String)])
  })

  test('is let go of, still in play, on unmounting', () => {
    const [game, onEvent] = [createGame(), vi.fn()]
    const { unmount } = mount({ game, onEvent })
    click('Play')
    unmount()
    expect(game.act('left')).toBe(true)
    expect([onEvent.mock.calls, pendingTimers()]).toEqual([[], 0])
  })
})

describe('mounting', () => {
  test('under StrictMode there is one clock, one move for a key, and one ending', () => {
    const onGameOver = vi.fn()
    const game = mount({ queue: 'T', onGameOver }, { wrapper: StrictMode })
    const top = game.row()
    tap('ArrowLeft')
    wait(1600)
    expect([game.column(), game.row(), pendingTimers()]).toEqual([2, top - 2, 1])
    endAfter(game, 1)
    expect(onGameOver).toHaveBeenCalledOnce()
  })

  test.each([
    ['in play', {}, () => keyDown('ArrowLeft')],
    ['counting down', {}, () => tap('ArrowLeft', 'P', 'P')],
    ['in the settings', {}, () => click('Settings')],
    ['under the bot', { autoplay: true }, () => wait(1000)],
  ])('unmounting %s leaves no timer, and no listener on the page', (_, props, play) => {
    // React and the selector engine add their own on first use.
    show(<Well />).unmount()
    all(':focus-within')
    const spies = [window, document].map((target) => [
      vi.spyOn(target, 'addEventListener'),
      vi.spyOn(target, 'removeEventListener'),
    ])
    const game = mount({ mode: 'sprint', keyboard: 'page', ...props }, { wrapper: StrictMode })
    play()
    game.unmount()
    expect(pendingTimers()).toBe(0)
    for (const [add, remove] of spies) {
      expect(add).toHaveBeenCalled()
      expect(remove.mock.calls).toEqual(expect.arrayContaining(add.mock.calls))
    }
  })

  test('inside a form, no button submits it', () => {
    mount({ mode: 'practice' })
    const types = () => all('button').map((element) => element.getAttribute('type'))
    const seen = types()
    for (const name of ['Start', 'Pause', 'End game', 'Settings']) {
      click(name)
      seen.push(...types())
    }
    expect(new Set(seen)).toEqual(new Set(['button']))
  })
})
