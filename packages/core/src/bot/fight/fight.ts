import { listPending } from '../../game/pending'
import type { State } from '../../game/state'
import { piecesOf, type Piece } from '../../piece'
import { afterHold, type Choice } from '../placement'
import { rankOf } from '../../reach/flood'
import { reach } from '../../reach/spots'
import { arenaOf } from './arena'
import { Beam, MOVES_PER_POSITION } from './beam'
import { Field, moveOf, NO_PIECE, Size } from './node'
import { loadOf } from './place'

/** The wells that its weights hold for, and that leave a column's mask room for a piece above the stack. */
const MIN_HEIGHT = 16
const MAX_HEIGHT = 24
const MAX_TOP = Size.Rows - 4

/** More pending rows than this are no worse. */
const MAX_PENDING = 40

const MAX_CAUTION = 10
const TALLEST_CAUTIOUS = 19

/** With this few lines to go, setting up a big clear only puts off the finish. */
const LAST_LINES = 4

/** Whether this search knows the position's rules, and has something to play for in them. */
export function canFight({ rules, board, lines, fallsAtOnce }: State): boolean {
  const usualWell = rules.width === Size.Width && rules.height >= MIN_HEIGHT && rules.height <= MAX_HEIGHT
  const usualPieces = rules.pieces === 'tetrominoes' && rules.lineGravity === 'naive'
  const usualMoves = typeof rules.kicks === 'string' && rules.softDrop !== null && !fallsAtOnce
  const inNoHurry = !rules.stages && !rules.digRows && !rules.goal && (rules.goalLines ?? Infinity) - lines > LAST_LINES
  const paysForSkill = rules.spins || rules.attack !== undefined
  return usualWell && usualPieces && usualMoves && inNoHurry && paysForSkill && board.top <= MAX_TOP
}

/** By its letter, since a game from another copy of the engine has pieces of its own. */
export const indexOfPiece = (piece: Piece | null | undefined) =>
  piece ? piecesOf('tetrominoes').findIndex(({ kind }) => kind === piece.kind) : NO_PIECE

/** The position as a node, with only what a player sees of it. */
export function nodeOf({ board, backToBack, combo, garbage }: State): Int32Array {
  const node = new Int32Array(Size.Node)
  for (let y = 0; y < board.top; y++) {
    for (let x = 0; x < Size.Width; x++) node[x]! |= ((board.masks[y]! >> x) & 1) << y
  }
  node[Field.BackToBack] = backToBack ? 1 : 0
  node[Field.Combo] = combo
  const pending = garbage ? listPending(garbage.pending).reduce((sum, { rows }) => sum + rows, 0) : 0
  node[Field.Pending] = Math.min(pending, MAX_PENDING)
  return node
}

/**
 * The weights trust a wide search to cash a tall stack in, and a narrow one cannot. So it takes the stack for two rows
 * higher with each halving of its budget below 8,192, as far as the weights tell heights apart.
 */
function cautionFor(start: State, budget: number): number {
  const halvings = Math.clz32(budget) - Math.clz32(8192)
  const height = start.board.top + loadOf(arenaOf(start.rules), nodeOf(start))
  return Math.max(0, Math.min(2 * halvings, MAX_CAUTION, TALLEST_CAUTIOUS - height))
}

/** Offers the beam the moves of one piece. They start from wherever it now is, so `reach` finds them. */
function offerFirstMoves(
  beam: Beam,
  from: State,
  spare: Piece | null | undefined,
  choices: Choice[],
  worths: number[],
) {
  const node = nodeOf(from)
  const piece = indexOfPiece(from.piece)
  for (const spot of reach(from)) {
    const { rotation, spin } = spot
    const move = moveOf(spot.x, spot.y, from.piece!.kind === 'O' ? 0 : rotation, rankOf(spin))
    node[Field.Root] = choices.push({ from, spot }) - 1
    worths.push(beam.offer(node, piece, move, indexOfPiece(spare)))
  }
}

/**
 * Ranks the moves by a beam search through the pieces in sight, which judges about `budget` positions. Null if every
 * move may lose.
 */
export function* fight(start: State, budget: number): Generator<number, Choice[] | null> {
  const { rules, held, next } = start
  // An empty hold puts the first preview in reach, which leaves one piece fewer to plan for.
  const used = rules.hold && !held && next.length ? 1 : 0
  const expansions = Math.floor(budget / MOVES_PER_POSITION)
  // A small budget is better spent on a few plans than on one long one.
  const depth = Math.min(next.length - used, Math.floor(Math.sqrt(expansions)))
  const width = Math.ceil(expansions / (depth || 1)) + 1
  const beam = new Beam(arenaOf(rules), next.map(indexOfPiece), used, width, cautionFor(start, budget))

  const choices: Choice[] = []
  const worths: number[] = []
  offerFirstMoves(beam, start, used ? next[0] : held, choices, worths)
  yield beam.nodes
  const swapped = held || used ? afterHold(start) : null
  if (swapped) offerFirstMoves(beam, swapped, start.piece, choices, worths)
  if (!beam.deepen()) return null

  let ranking = choices.map((_, root) => root).sort((a, b) => worths[b]! - worths[a]! || a - b)
  for (let left = depth; left > 0; left--) {
    const limit = beam.nodes + (budget - beam.nodes) / left - MOVES_PER_POSITION
    for (let rank = 0; rank < beam.best.size && beam.nodes <= limit; rank++) {
      yield beam.nodes
      beam.expand(rank)
    }
    if (!beam.deepen()) break
    // Moves whose plans are still in the beam rank ahead of those that dropped out.
    const leaders = new Set<number>()
    for (let rank = 0; rank < beam.best.size; rank++) leaders.add(beam.best.rootOf(rank))
    ranking = [...leaders, ...ranking.filter((root) => !leaders.has(root))]
    if (leaders.size === 1) break
  }
  return ranking.map((root) => choices[root]!)
}
