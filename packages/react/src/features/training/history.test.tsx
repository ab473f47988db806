import { createGame, presets } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { GameProvider } from '@blocks/react'
import { act, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { mergeHistories } from '../../storage/history'
import historyFixture from '../../testing/fixtures/history-format-1.json'
import { all, choose, click, dialog, hasButton, kindsIn, mount, stats, tap, wait } from '../../testing/page'
import { endAfter } from '../../testing/play'
import { store, stored } from '../../testing/storage'
import { finishAfter, openStatistics, SHORT_SPRINT, table } from '../../testing/training'

const figures = () => Object.fromEntries(all('[data-statistic]').map((dd) => [dd.dataset.statistic, dd.textContent]))
const resultsListed = () => table('history').map(([, result]) => result)
const restart = (game) => act(() => game.controls.restart())

describe('the statistics of a game', () => {
  test('are one click from the result', () => {
    const game = mount({ mode: 'zen', board: '....GGGGGG', queue: 'IOT' })
    tap('A', 'A', 'A', 'Space', 'C', 'Space')
    wait(4000)
    act(() => game.controls.end())
    click('Statistics')
    const counts = { pace: '0.50', keysPerPiece: '3.00', finesseFaults: '2', pieces: '2', holdCount: '1', lines: '1' }
    expect(figures()).toEqual(counts)
    expect(table('clears')).toEqual([
      ['Single', '1'],
      ['Perfect clear', '1'],
    ])
    expect(dialog().textContent).not.toContain('History')
  })

  test('show in play once asked for, and hold through a reload and an undo', () => {
    const before = mount({ mode: 'zen', queue: 'TTT' })
    expect(Object.keys(stats())).toEqual(['score', 'lines', 'pieces'])
    tap('A', 'A', 'A', 'Space', 'A', 'D', 'Space')
    click('Settings')
    click(screen.getByLabelText('Show keys and faults in play'))
    before.unmount()
    mount({ mode: 'zen', queue: 'TTT' })
    expect(stats()).toMatchObject({ keysPerPiece: '3.50', finesseFaults: '4' })
    tap('U')
    expect(stats()).toMatchObject({ keysPerPiece: '4.00', finesseFaults: '2' })
  })

  test('are a dash for a game of the host’s that began unrecorded', () => {
    const game = createGame({ rules: presets.zen() })
    game.act('hardDrop')
    mount({ game, defaultSettings: { showFinesse: true } })
    expect(stats()).toMatchObject({ keysPerPiece: '–', finesseFaults: '–' })
  })

  test('compare the splits with the best game before it', () => {
    const game = mount(SHORT_SPRINT)
    function splitsAfter(dawdleMs) {
      restart(game)
      finishAfter(game, dawdleMs)
      click('Statistics')
      return table('splits').map((row) => row.at(-1))
    }
    const [first, faster, slower] = [900, 400, 600].map(splitsAfter)
    expect(first[0]).toMatch(/^0:\d\d\.\d\d$/)
    expect([faster, slower]).toEqual([['−0.50'], ['+0.20']])
  })
})

describe('the history', () => {
  test('lists the games of a mode, newest first, with those given up, and is kept', () => {
    const game = mount({ mode: 'marathon', seed: 'a' })
    const first = endAfter(game, 3)
    restart(game)
    endAfter(game, 0)
    restart(game)
    tap('Space')
    const { score: givenUp } = game.snapshot()
    tap('R')
    game.unmount()
    const later = mount({ mode: 'marathon' })
    openStatistics()
    expect(resultsListed()).toEqual([givenUp, first].map(String))
    choose('Chart', 'keysPerPiece')
    expect(screen.getByRole('img', { name: /^Keys\/piece, from 1.00/ })).toBeTruthy()
    later.update({ mode: 'ultra' })
    openStatistics()
    expect(dialog().textContent).toContain('will show here')
  })

  test('is kept by a provider with no screens', () => {
    const game = mount({ seed: 'a' }, { as: GameProvider })
    const score = endAfter(game, 3)
    game.unmount()
    mount()
    openStatistics()
    expect(table('history').map(([played, result]) => [played === 'Earlier', result])).toEqual([[false, `${score}`]])
  })

  test('lists only the races that were finished', () => {
    const game = mount({ mode: 'dig' })
    endAfter(game, 2)
    click('Statistics')
    expect(table('history')).toEqual([])
  })

  test('gathers the games of two tabs', () => {
    const tabs = [mount({ seed: 'a' }), mount({ seed: 'b' })]
    const scores = tabs.map((tab, index) => String(endAfter(tab, index + 1)))
    tabs.forEach((tab) => tab.unmount())
    mount()
    openStatistics()
    expect(resultsListed()).toEqual(scores.reverse())
  })

  test('plays the best game, or hands its replay to the host', () => {
    const game = mount({ mode: 'marathon', seed: 'a' })
    const best = endAfter(game, 3)
    restart(game)
    endAfter(game, 1)
    click('Statistics')
    click(`Watch your ${best}`)
    wait(1000)
    expect(kindsIn(dialog()).replace(/[^A-Z]/g, '').length).toBe(4 * 4)
    const onWatch = vi.fn()
    game.update({ onWatch })
    click(`Watch your ${best}`)
    expect(restoreGame(onWatch.mock.calls[0][0]).snapshot().score).toBe(best)
  })

  test('shows the record and the runs from before there was a history, each once', () => {
    const game = mount({ mode: 'practice', seed: 'a' })
    click('Start')
    const older = String(endAfter(game, 3))
    game.update({ mode: 'marathon' })
    const record = String(endAfter(game, 4))
    localStorage.removeItem('blocks:history')
    restart(game)
    const newer = String(endAfter(game, 1))
    click('Statistics')
    expect([resultsListed(), table('history')[1][0]]).toEqual([[newer, record], 'Earlier'])
    game.update({ mode: 'practice' })
    click('Statistics')
    expect([resultsListed(), hasButton(/^Watch/)]).toEqual([[older], false])
  })

  test('of format 1 opens whole', () => {
    store(historyFixture)
    mount({ mode: 'sprint', options: { goalLines: 20 } })
    openStatistics()
    expect(table('history').map((row) => row.slice(1))).toEqual([
      ['0:27.84', '1.98', '4.24', '63'],
      ['0:26.40', '1.97', '4.63', '57'],
      ['0:34.16', '1.61', '4.45', '61'],
    ])
    click('Watch your 0:26.40')
    expect(screen.getByLabelText('Time in the replay').max).toBe('26400')
  })

  test('that is damaged is set aside, and a new one begins', () => {
    store({ 'blocks:history': '{"version":1,"data":{"k1":{"games":[{"score":"many"}]}}}' })
    const score = endAfter(mount(), 1)
    click('Statistics')
    expect([resultsListed(), stored()['blocks:history']]).toEqual([[String(score)], expect.stringContaining('many')])
  })
})

describe('the limits of the history', () => {
  const gamesFrom = (first, count) =>
    Array.from({ length: count }, (_, index) => ({ endedAt: first + index, score: 1 }))
  const withReplay = (first) => ({
    games: gamesFrom(first, 1),
    best: { game: {}, merit: 1, splits: [], replay: 'A'.repeat(200_000) },
  })
  const historyAfter = (...additions) => additions.reduce(mergeHistories, {})

  test('keep the newest 100 games of a mode, and its best', () => {
    const { games, best } = historyAfter({ a: withReplay(0) }, { a: { games: gamesFrom(1, 100) } }).a
    expect([games.length, games[0].endedAt, best.merit]).toEqual([100, 1, 1])
  })

  test('drop the replays of the modes played longest ago', () => {
    const history = historyAfter({ b: withReplay(2) }, { a: withReplay(1) }, { c: withReplay(3) })
    expect(['a', 'b', 'c'].map((id) => !!history[id].best.replay)).toEqual([false, true, true])
  })

  test('then drop whole modes, to stay within 500,000 characters', () => {
    const modes = Array.from({ length: 200 }, (_, index) => [`k${index}`, { games: gamesFrom(1e6 + 100 * index, 100) }])
    const history = historyAfter(Object.fromEntries(modes))
    expect(JSON.stringify(history).length).toBeLessThanOrEqual(500_000)
    expect(JSON.stringify(history).length).toBeGreaterThan(490_000)
    expect(['k0', 'k199'].map((id) => id in history)).toEqual([false, true])
  })
})
