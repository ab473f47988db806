import { createGame, presets, type Action, type Cell, type Game, type Rules } from '@blocks/core'
import { placements, suggest } from '@blocks/core/bot'
import { encodeReplay } from '@blocks/core/replay'

const SEED = 'tuesday'

/** Games in stories stand still, so a clear with a delay would never end. */
const MARATHON = presets.marathon({ lineClearDelayMs: 0 })

function act(game: Game, actions: readonly Action[], gapMs = 0) {
  for (const action of actions) {
    game.advance(gapMs)
    game.act(action)
  }
  return game
}

function letBotPlay(game: Game, pieces: number, gapMs = 0) {
  game.start()
  while (game.snapshot().pieces < pieces && !game.snapshot().over) {
    game.advance(500)
    act(game, suggest(game)?.actions ?? [], gapMs)
  }
  return game
}

/** Nothing has happened yet. */
export const newGame = (rules: Rules = MARATHON) => createGame({ rules, seed: SEED })

/** Stacks low and without holes, and leaves the right column open, as a player does who waits for an I. */
function stackUp(game: Game) {
  const { rows, width } = game.snapshot()
  const cost = (cells: readonly Cell[]) =>
    cells.reduce((sum, { x, y }) => {
      const isOverHole = rows[y - 1]?.[x] === '.' && !cells.some((other) => other.x === x && other.y === y - 1)
      return sum + y + (isOverHole ? 12 : 0) + (x === width - 1 ? 100 : 0)
    }, 0)
  const [best] = [...placements(game)].sort((a, b) => cost(a.cells) - cost(b.cells))
  act(game, best!.actions)
}

/** Some lines are cleared, a piece is held, and the next is on its way down. */
export function midGame(rules: Rules = MARATHON) {
  const game = letBotPlay(newGame(rules), 13)
  for (let piece = 0; piece < 9; piece++) {
    game.advance(500)
    stackUp(game)
  }
  game.advance(4000)
  return game
}

export const pentominoGame = () => midGame(presets.marathon({ pieces: 'pentominoes', lineClearDelayMs: 0 }))

/** Hold has been used for this piece. */
export const holdUsedGame = () => act(midGame(), ['hold'])

/** Four full rows are lit, and about to go. */
export function clearingGame() {
  const board = `
    JJ.....SS.
    JTTTOOSSL.
    JZTZOOLLL.
    ZZZZIIIIL.
    ZJZSSOOLL.
    LJSSTOOJJ.`
  const game = createGame({ rules: presets.marathon(), seed: SEED, board, queue: 'I' })
  return act(game, ['rotateCw', 'right', 'right', 'right', 'right', 'hardDrop'])
}

export function pausedGame() {
  const game = midGame()
  game.pause()
  return game
}

/** Pieces were dropped down the middle until there was no room. */
export function toppedOutGame() {
  const game = midGame()
  while (!game.snapshot().over) act(game, ['hardDrop'], 500)
  return game
}

/** The bot has reached the goal of a short Sprint. */
export const finishedGame = () => letBotPlay(newGame({ ...presets.sprint(), goalLines: 10 }), 100)

/** The break between Rush's first two stages. */
export function stageBreakGame() {
  const game = newGame(presets.rush({ lineClearDelayMs: 0 }))
  while (game.snapshot().phase !== 'stage-complete') letBotPlay(game, game.snapshot().pieces + 1)
  return game
}

/** The bot's first pieces of a Sprint, at a pace that can be followed. */
export const botReplay = (pieces: number) =>
  encodeReplay(letBotPlay(createGame({ rules: presets.sprint(), seed: SEED, record: true }), pieces, 80))
