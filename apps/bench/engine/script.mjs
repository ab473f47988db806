import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'

/** Endless Marathon, with no clear delay, as no peer has one. */
export const rules = presets.marathon({ endless: true, lineClearDelayMs: 0 })

const leftOf = (cells) => Math.min(...cells.map(({ x }) => x))

function outlineOf(cells) {
  const left = leftOf(cells)
  const bottom = Math.min(...cells.map(({ y }) => y))
  return String(cells.map(({ x, y }) => `${x - left}:${y - bottom}`).sort())
}

/** Placements that every peer can follow, as `{ kind, cells }`: the bot's own, with no hold and no tucks. */
export function writeScript(length) {
  const game = createGame({ rules: { ...rules, hold: false, softDrop: null, height: 12 }, seed: 'bench' })
  return Array.from({ length }, () => {
    const { kind, cells, actions } = suggest(game)
    actions.forEach(game.act)
    return { kind, cells }
  })
}

/**
 * One list of actions for each placement, in an engine's own words: turns, then moves, then the drop.
 * `cellsOf(kind, turns)` says where that engine has a piece that has entered and turned clockwise.
 */
export function translate(script, cellsOf, { turn, left, right, drop }) {
  return script.map(({ kind, cells }) => {
    const turns = [0, 1, 2, 3].find((count) => outlineOf(cellsOf(kind, count)) === outlineOf(cells))
    const dx = leftOf(cells) - leftOf(cellsOf(kind, turns))
    return [...Array(turns).fill(turn), ...Array(Math.abs(dx)).fill(dx < 0 ? left : right), drop]
  })
}

/** The cells of a grid of 0 and 1 whose rows run from the top. */
export const cellsOfGrid = (grid, left) =>
  grid.flatMap((row, top) => row.flatMap((filled, x) => (filled ? { x: left + x, y: -top } : [])))

/** A stack in the form that engines are compared in. `letterAt` gives nothing for an empty cell. */
export const stackOf = (letterAt) =>
  Array.from({ length: 20 }, (_, y) => Array.from({ length: 10 }, (_, x) => letterAt(x, y) || '.').join('')).join('\n')

/** Runs `work` while `Math.random` is `random`: the only way to choose a peer's pieces. */
export function withRandom(random, work) {
  const real = Math.random
  Math.random = random
  try {
    return work()
  } finally {
    Math.random = real
  }
}

export const FRAMES = 3600
const FRAMES_PER_PIECE = 72
const FRAMES_PER_ACTION = 6

/** The action in each frame of a minute at 60 Hz, or null: a piece every 1.2 seconds, and a key every 100 ms. */
export const byFrame = (lists) =>
  Array.from({ length: FRAMES }, (_, frame) => {
    const actions = lists[Math.floor(frame / FRAMES_PER_PIECE)]
    const framesLeft = FRAMES_PER_PIECE - 1 - (frame % FRAMES_PER_PIECE)
    return actions[actions.length - 1 - framesLeft / FRAMES_PER_ACTION] ?? null
  })
