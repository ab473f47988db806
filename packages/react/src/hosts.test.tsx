import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { GameProvider, Goal, Hold, Preview, ReplayViewer, useGameStore, Well } from '@blocks/react'
import { puzzle, training } from '@blocks/react/features'
import { act } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/shallow'
import { begin, command, mountMatch } from './testing/match'
import { all, click, dialog, mount, part, show, status, tap, wait } from './testing/page'
import { COUNTDOWN_MS, endAfter } from './testing/play'

function mountWithStore(props?, how?) {
  const stores = new Set()
  function Handle() {
    stores.add(useGameStore())
    return null
  }
  const game = mount({ ...props, children: [props?.children, <Handle key="handle" />] }, how)
  const [store] = stores
  function request(name) {
    let wasDone
    act(() => void (wasDone = game.controls.request(name)))
    return wasDone
  }
  return { game, stores, store, state: store.getState, request }
}

const bare = { as: GameProvider }

describe('the store', () => {
  test('cannot be written, and outlives a restart and another mode', () => {
    const { game, stores, store, state } = mountWithStore({ mode: 'marathon' })
    expect(Object.keys(store).sort()).toEqual(['getInitialState', 'getState', 'subscribe'])
    expect(state().best).toBeNull()
    endAfter(game, 2)
    const { score } = state().snapshot
    act(() => game.controls.restart())
    expect([state().snapshot.pieces, state().best.score]).toEqual([0, score])
    game.update({ mode: 'sprint' })
    expect([stores.size, state().rules.goalLines]).toEqual([1, 40])
  })

  test('works with zustand’s hooks, and a move renders nothing that reads the rest', () => {
    const seen = vi.fn()
    function Reader() {
      seen(
        useStore(
          useGameStore(),
          useShallow(({ can, settings, rules, best }) => ({ can, settings, rules, best })),
        ),
      )
      return null
    }
    mount({ children: <Reader /> })
    tap('ArrowLeft')
    seen.mockClear()
    tap('ArrowLeft', 'X', 'Space')
    expect(seen).not.toHaveBeenCalled()
  })

  test('can be read on a server', () => {
    const Volume = () => useStore(useGameStore(), ({ settings }) => settings.volume)
    expect(renderToString(<GameProvider defaultSettings={{ volume: 37 }} children={<Volume />} />)).toContain('>37<')
  })

  test('counts 3, 2, 1, and is otherwise null', () => {
    const { store, state, request } = mountWithStore()
    const counts = [state().countdown]
    store.subscribe((now, before) => now.countdown !== before.countdown && counts.push(now.countdown))
    tap('ArrowLeft')
    request('pause')
    request('pause')
    wait(COUNTDOWN_MS)
    expect([counts, status()]).toEqual([[null, 3, 2, 1, null], 'playing'])
  })
})

describe('request', () => {
  test('carries out just what `can` lists', () => {
    const { state, request } = mountWithStore({ mode: 'zen', lock: ['hint'] })
    expect(state().can).toEqual(['restart', 'undo', 'redo', 'help', 'settings', 'statistics'])
    expect(['pause', 'hint', 'leaderboard', 'undo'].map(request)).toEqual([false, false, false, false])
    tap('Space')
    expect([request('undo'), state().snapshot.pieces, request('redo'), state().snapshot.pieces]).toEqual([
      true,
      0,
      true,
      1,
    ])
    expect([request('settings'), dialog().ariaLabel, status(), state().can]).toEqual([true, 'Settings', 'paused', []])
  })

  test('obeys the lock, which the host’s own call does not', () => {
    const { game, state, request } = mountWithStore({ mode: 'sprint', lock: ['restart'] })
    tap('Space')
    expect([request('restart'), state().snapshot.pieces]).toEqual([false, 1])
    act(() => game.controls.restart())
    expect(state().snapshot.pieces).toBe(0)
  })

  test('gives the game the keys, and fills the screen with any layout', () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: true, configurable: true })
    const { game, request } = mountWithStore({ autoFocus: false }, bare)
    game.root.requestFullscreen = vi.fn(async () => {})
    expect([request('fullScreen'), document.activeElement]).toEqual([true, game.root])
    expect(game.root.requestFullscreen).toHaveBeenCalledOnce()
    delete document.fullscreenEnabled
  })

  test('refuses a name that is none of its own', () => {
    expect(() => mount().controls.request('takeOver')).toThrow(/request must be one of pause, restart/)
  })
})

test('changeSettings is kept as the player’s choice, but not against a lock', () => {
  const { game, state } = mountWithStore({ mode: 'marathon', lock: ['theme', 'handling'] })
  act(() => game.controls.changeSettings({ volume: 20, theme: 'arcade', dasMs: 1 }))
  expect(state().settings).toMatchObject({ volume: 20, theme: 'auto' })
  expect(JSON.parse(localStorage.getItem('blocks:settings')).data).toEqual({ volume: 20 })
  expect(() => game.controls.changeSettings({ volume: 101 })).toThrow(/volume must be/)
})

const gap = { title: 'The gap', board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } }

describe('features in a layout of the host’s', () => {
  test('a puzzle decides the game and names its goal, and may be written inline', () => {
    const children = [<Goal key="goal" />, <Well key="well" />]
    const { game, state } = mountWithStore({ mode: 'rush', features: [puzzle(gap)], children }, bare)
    expect(part('goal').textContent).toContain('The gap')
    tap('X')
    const before = game.controls.getGame()
    game.update({ features: [false, puzzle({ ...gap })] })
    expect([game.controls.getGame() === before, status()]).toEqual([true, 'playing'])
    expect(state().can).toEqual(expect.arrayContaining(['undo', 'hint']))
  })

  test('training opens its statistics with no `Screens`, and comes and goes without disturbing the game', () => {
    const { game, request } = mountWithStore({ mode: 'marathon' }, bare)
    tap('Space')
    expect(request('statistics')).toBe(false)
    game.update({ features: [training()] })
    expect([status(), request('statistics'), dialog().textContent]).toEqual([
      'playing',
      true,
      expect.stringContaining('Keys/piece'),
    ])
  })
})

test('a puzzle’s replay can be watched, played on from and tried again', () => {
  const played = createGame({
    rules: { ...presets.zen(), queueOnly: true, goal: { lines: 1 } },
    queue: 'OO',
    record: true,
  })
  played.act('hardDrop')
  const replay = encodeReplay(played)
  show(<ReplayViewer replay={replay} paused />).unmount()
  const game = mount({ from: replay })
  expect(game.snapshot().piecesLeft).toBe(1)
  act(() => game.controls.restart())
  expect([game.snapshot().piecesLeft, status()]).toEqual([2, 'ready'])
})

test('renderCell is told where each cell is, and which neighbours hold its letter', () => {
  const renderCell = ({ layer, joins }) => (
    <b data-at={layer}>
      {Object.keys(joins)
        .filter((side) => joins[side])
        .join('+')}
    </b>
  )
  const children = [<Well key="well" />, <Preview key="next" count={1} />, <Hold key="hold" />]
  mount({ mode: 'zen', board: 'J.........\nJJL.......', queue: 'ITO', renderCell, children }, bare)
  tap('C')
  const joinsIn = (layer) => all(`[data-at=${layer}]`).map((cell) => cell.textContent)
  expect(joinsIn('stack')).toEqual(['down', 'up+right', 'left', ''])
  expect(joinsIn('piece').sort()).toEqual(['down', 'left', 'right', 'up+left+right'])
  expect(joinsIn('preview')).toEqual(['down+right', 'down+left', 'up+right', 'up+left'])
  expect(joinsIn('hold')).toEqual(['right', 'left+right', 'left+right', 'left'])
})

test('a match tells of each seat, names its champion once it has one, and tells nothing of a round watched again', () => {
  const [onUpdate, onEvent, onMatchOver] = [vi.fn(), vi.fn(), vi.fn()]
  const match = mountMatch({ firstTo: 2, onUpdate, onEvent, onMatchOver })
  expect(onUpdate.mock.calls.map(([, details]) => details)).toEqual([0, 1].map((seat) => ({ cause: 'new', seat })))
  begin()
  tap('Space')
  wait(5000)
  const lockers = onEvent.mock.calls.filter(([{ type }]) => type === 'lock').map(([, , { seat }]) => seat)
  expect(new Set(lockers)).toEqual(new Set([0, 1]))
  match.lose(1)
  begin()
  match.lose(1)
  expect(onMatchOver.mock.calls.map(([{ champion }]) => champion)).toEqual([null, 0])
  onUpdate.mockClear()
  click(command('watch'))
  wait(1000)
  expect(onUpdate).not.toHaveBeenCalled()
})
