import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { suggest } from '../bot/index'
import { stateOf } from '../game/game'
import { createGame, presets } from '../index'
import { analyzeGame, analyzeReplay, encodeReplay, openReplay, restoreGame } from '../replay/index'
import { calls, narrowRules } from '../testing/arbitraries'
import { I_DOWN_THE_RIGHT, play, shaft } from '../testing/play'
import { Tally } from './tally'

const analyze = (rules, options, script) =>
  analyzeReplay(encodeReplay(play(rules, { ...options, record: true }).run(script)))

describe('analyzeReplay', () => {
  test('counts a short game', () => {
    const script = 'left*3 500 hardDrop +right 1500 -right hold hold +hardDrop -hardDrop left'
    const game = play(presets.zen(), { queue: 'TIO', record: true }).run(script)
    game.pause()
    game.resume()
    expect(analyzeReplay(encodeReplay(game))).toMatchObject({
      timeMs: 2000,
      pieces: 2,
      presses: 9,
      keysPerPiece: 4.5,
      piecesPerSecond: 1,
      finesseFaults: 2,
      pauses: 1,
      holds: 1,
      attack: 0,
      clears: [],
      splits: [],
      placements: [
        { kind: 'T', timeMs: 500, presses: 4, faults: 2 },
        { kind: 'O', timeMs: 2000, presses: 4, faults: 0 },
      ],
    })
  })

  test('gives zeros for a game that never began', () => {
    const statistics = analyzeReplay(encodeReplay(createGame({ record: true })))
    expect(statistics).toMatchObject({ pieces: 0, keysPerPiece: 0, piecesPerSecond: 0, placements: [] })
  })

  test('counts each kind of clear, and times every ten lines', () => {
    const position = { board: shaft(14), queue: 'IIII' }
    const statistics = analyze(presets.zen(), position, `${I_DOWN_THE_RIGHT} `.repeat(4))
    expect(statistics.clears).toEqual([
      { lines: 2, spin: 'none', count: 1 },
      { lines: 4, spin: 'none', count: 3 },
    ])
    expect(statistics).toMatchObject({ lines: 14, splits: [600], perfectClears: 0 })
  })

  test('tells a spin from a plain clear, and counts a perfect clear', () => {
    const slot = { board: 'GGGG...... GGG...GGGG GGGG.GGGGG', queue: 'T' }
    const spin = analyze(presets.zen(), slot, 'rotateCw land rotateCw hardDrop')
    expect(spin).toMatchObject({ clears: [{ lines: 2, spin: 'full', count: 1 }], finesseFaults: 0 })
    expect(analyze(presets.zen(), { board: 'GGG....GGG', queue: 'I' }, 'hardDrop').perfectClears).toBe(1)
  })

  test('counts the attack under rules that have one', () => {
    const attack = { rows: [0, 1, 2, 4], miniSpin: [0], fullSpin: [2], backToBack: 1, combo: [0], perfect: 10 }
    const rules = { ...presets.zen(), attack: { ...attack, delayMs: 500, cap: 8 } }
    const game = play(rules, { board: shaft(9), queue: 'II', record: true })
    game.receive({ rows: 3, hole: 2 })
    game.run(`${I_DOWN_THE_RIGHT} ${I_DOWN_THE_RIGHT}`)
    expect(analyzeReplay(encodeReplay(game))).toMatchObject({ attack: 9, presses: 22 })
  })

  test('refuses text that is no replay', () => {
    expect(() => analyzeReplay('hello')).toThrow(expect.objectContaining({ code: 'replay-damaged' }))
  })
})

describe('analyzeGame', () => {
  test.each(['marathon', 'handheld', 'dig'])('agrees with the replay of %s, however the game was come by', (mode) => {
    const property = fc.property(narrowRules(mode, 'cascade', 'tetrominoes'), calls, (rules, steps) => {
      const make = (game, some) => some.forEach(([method, argument]) => game[method](argument))
      const live = createGame({ rules, seed: 'a', record: true })
      analyzeGame(live)
      make(live, steps.slice(0, 40))
      const [undone, restored] = [live.clone(), restoreGame(encodeReplay(live))]
      analyzeGame(restored)
      make(live, steps.slice(40))
      for (const game of [undone, restored]) make(game, steps.slice(90))
      const sought = openReplay(encodeReplay(live), { statistics: true }).atPiece(3)
      for (const game of [live, undone, restored, sought]) {
        expect(analyzeGame(game)).toEqual(analyzeReplay(encodeReplay(game)))
      }
    })
    fc.assert(property, { seed: 14, numRuns: 15 })
  })

  test('needs no recording if it is asked before the start, and says so otherwise', () => {
    const [early, late] = [play(presets.zen()), play(presets.zen())]
    analyzeGame(early)
    expect(analyzeGame(early.run('left hardDrop')).presses).toBe(2)
    expect(() => analyzeGame(late.run('left'))).toThrow(expect.objectContaining({ code: 'not-recorded' }))
  })

  test('gives figures that later play does not change', () => {
    const game = play(presets.zen(), { record: true }).run('hardDrop')
    const before = analyzeGame(game)
    expect(analyzeGame(game.run('hardDrop')).placements).toHaveLength(2)
    expect([before.pieces, before.placements.length]).toEqual([1, 1])
  })

  test('counts each input once, and none for a game that did not ask or for the search of the bot', () => {
    const [heard, judged] = [vi.spyOn(Tally.prototype, 'input'), vi.spyOn(Tally.prototype, 'lock')]
    const game = play(presets.zen(), { record: true }).run('hardDrop')
    expect([stateOf(game).observer, stateOf(openReplay(encodeReplay(game)).atPiece(1)).observer]).toEqual([null, null])
    analyzeGame(game)
    analyzeGame(game.run('hardDrop').clone())
    suggest(game)
    // The start, and two drops.
    expect([heard.mock.calls.length, judged.mock.calls.length]).toEqual([3, 2])
    vi.restoreAllMocks()
  })
})
