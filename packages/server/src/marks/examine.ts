import { BlocksError, type Cell } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { openReplay, type Playback } from '@blocks/core/replay'
import type { Mark } from '../owner/api'

/** A shorter game says too little. */
const LEAST_PIECES = 20
const MOVES_COMPARED = 30
const NEARLY_ALL = 0.9
/** The bot's usual look, and those of its levels. */
const BUDGETS = [undefined, 1, 200, 300, 450, 800, 2000, 6000, 20_000]
/** No hand steers a piece and drops it in this time. */
const INSTANT_MS = 10
/** No hand keeps a beat to within this. */
const BEAT_MS = 2

interface Move {
  readonly cells: string
  readonly lockedAt: number
  /** By the player, and not by gravity. */
  readonly isDropped: boolean
  /** When it was first moved or turned, if it was. */
  readonly steeredAt: number | undefined
}

const keyOf = (cells: readonly Cell[]) =>
  cells
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ')

function movesOf(playback: Playback): Move[] {
  const playhead = playback.playFromPiece(0)
  const moves: Move[] = []
  let steeredAt: number | undefined
  playhead.game.on((event) => {
    if (event.type === 'rotate' || (event.type === 'move' && event.cause === 'input' && event.dx))
      steeredAt ??= event.timeMs
    if (event.type !== 'lock') return
    moves.push({ cells: keyOf(event.cells), lockedAt: event.timeMs, isDropped: event.dropped > 0, steeredAt })
    steeredAt = undefined
  })
  playhead.advance(playback.durationMs)
  return moves
}

const isNearlyAll = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.length >= LEAST_PIECES / 2 && items.filter(test).length >= items.length * NEARLY_ALL

function hasNoHandsTiming(moves: Move[]): boolean {
  const steered = moves.filter(({ steeredAt }) => steeredAt !== undefined)
  const gaps = moves.flatMap(({ isDropped, lockedAt }, index) =>
    isDropped && index ? [lockedAt - moves[index - 1]!.lockedAt] : [],
  )
  const beat = [...gaps].sort((a, b) => a - b)[gaps.length >> 1] ?? 0
  return (
    isNearlyAll(steered, ({ steeredAt, lockedAt }) => lockedAt - steeredAt! <= INSTANT_MS) ||
    isNearlyAll(gaps, (gap) => Math.abs(gap - beat) <= BEAT_MS)
  )
}

/** The game once the piece after this many has entered. */
function positionAt(playback: Playback, count: number) {
  const game = playback.atPiece(count)
  while (!game.snapshot().active && game.dueIn() !== null) game.advance(game.dueIn()!)
  return game
}

/** Compares moves from all over the game. Most games are soon seen to differ, and the search then stops. */
function followsTheBot(playback: Playback, moves: Move[]): boolean {
  const length = Math.min(moves.length, MOVES_COMPARED)
  const counts = Array.from({ length }, (_, index) => Math.floor((index * moves.length) / length))
  return BUDGETS.some((nodes) => {
    let missesLeft = Math.round(length * (1 - NEARLY_ALL))
    return counts.every((count) => {
      const choice = suggest(positionAt(playback, count), nodes ? { nodes } : {})
      return (choice && keyOf(choice.cells) === moves[count]!.cells) || missesLeft-- > 0
    })
  })
}

/** What makes a replay worth the owner's look. A mark proves nothing. This file is a worker thread's entry. */
export default function examine(replay: string): Mark[] {
  try {
    const playback = openReplay(replay)
    const moves = movesOf(playback)
    if (moves.length < LEAST_PIECES) return []
    return [
      ...(followsTheBot(playback, moves) ? (['bot'] as const) : []),
      ...(hasNoHandsTiming(moves) ? (['timing'] as const) : []),
    ]
  } catch (error) {
    // One that cannot be read must not hold up those behind it.
    if (error instanceof BlocksError) return []
    throw error
  }
}
