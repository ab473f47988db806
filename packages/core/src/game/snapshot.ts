import { landing, rowsOf, type Board } from '../board'
import type { Cell, Piece, Shape } from '../piece'
import { entryFor } from '../rules/scoring'
import { linesLeft } from './clearing'
import type { Garbage } from './garbage'
import { listPending } from './pending'
import { progressOf, type GoalProgress } from './goal'
import type { State } from './state'
import type { Snapshot } from './types'

// Each part of a snapshot is the one from the snapshot before, if that is still true.

function matches<A, B>(
  list: readonly A[],
  before: readonly B[] | null | undefined,
  same: (a: A, b: B) => boolean,
): before is B[] {
  if (before?.length !== list.length) return false
  for (let index = 0; index < list.length; index++) if (!same(list[index]!, before[index]!)) return false
  return true
}

const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y
const isKind = (piece: Piece, kind: string) => piece.kind === kind

function shownCells(shape: Shape, x: number, y: number, before?: readonly Cell[] | null): readonly Cell[] {
  // Not `cellsOf`: once a search's cells have lived long, V8 makes all of that function's in its slower old space.
  const cells = shape.cells.map((cell) => ({ x: x + cell.x, y: y + cell.y }))
  return matches(cells, before, sameCell) ? before : cells
}

function stackOf(board: Board, before?: readonly string[]): readonly string[] {
  const cellsChanged = board.rows === null
  // A lock that clears all of its own piece can leave the very stack that there was before.
  if (cellsChanged && matches(rowsOf(board), before, Object.is)) board.rows = before
  return rowsOf(board)
}

function activeOf({ piece, shape, rotation, x, y }: State, before?: Snapshot['active']): Snapshot['active'] {
  if (!piece) return null
  const cells = shownCells(shape, x, y, before?.cells)
  if (cells === before?.cells && before.kind === piece.kind && before.rotation === rotation) return before
  return { kind: piece.kind, rotation, cells }
}

function stageOf({ rules: { stages }, level, stageLines }: State, before?: Snapshot['stage']): Snapshot['stage'] {
  if (!stages) return null
  if (before?.number === level) return before.lines === stageLines ? before : { ...before, lines: stageLines }
  return {
    number: level,
    target: entryFor(stages.targets, level),
    lines: stageLines,
    next: { target: entryFor(stages.targets, level + 1), timeLimitMs: entryFor(stages.timeLimitsMs, level + 1) },
  }
}

type ShownGarbage = NonNullable<Snapshot['garbage']>
type ShownBatch = ShownGarbage['pending'][number]

const sameBatch = (a: ShownBatch, b: ShownBatch) => a.rows === b.rows && a.ready === b.ready

function garbageOf({ pending: batches, attack, sent, risen }: Garbage, before?: ShownGarbage): ShownGarbage {
  const pending = listPending(batches).map(({ rows, ready }) => ({ rows, ready }))
  if (!before || !matches(pending, before.pending, sameBatch)) return { pending, attack, sent, risen }
  if (before.attack === attack && before.risen === risen) return before
  return { pending: before.pending, attack, sent, risen }
}

function goalOf(state: State, before?: GoalProgress): GoalProgress {
  const progress = progressOf(state)
  return before && matches(Object.values(progress), Object.values(before), Object.is) ? before : progress
}

const piecesLeftIn = ({ piece, held, next, deal }: State) =>
  (piece ? 1 : 0) + (held ? 1 : 0) + next.length + deal.queue.length - deal.queued

const droughtOf = ({ piece, pieces, piecesAtLastI }: State) => (piece?.kind === 'I' ? 0 : pieces - piecesAtLastI)

function takeSnapshot(state: State, before?: Snapshot): Snapshot {
  const { rules, board, shape, x, next } = state
  const inPlay = state.piece !== null && state.status !== 'over'
  const hasGhost = inPlay && rules.ghost && !rules.hiddenStack
  const snapshot: Snapshot = {
    status: state.status,
    phase: state.phase,
    seed: state.setup.seed,
    width: rules.width,
    height: rules.height,
    rows: stackOf(board, before?.rows),
    clearing: state.clearing,
    active: activeOf(state, before?.active),
    ghost: hasGhost ? shownCells(shape, x, landing(board, shape, x, state.y), before?.ghost) : null,
    next: matches(next, before?.next, isKind) ? before.next : next.map(({ kind }) => kind),
    hold: state.held && state.held.kind,
    canHold: inPlay && rules.hold && !state.holdUsed,
    score: state.score,
    lines: state.lines,
    level: state.level,
    combo: state.combo,
    bestCombo: state.bestCombo,
    quads: state.quads,
    backToBack: state.backToBack,
    linesLeft: linesLeft(state),
    pieces: state.pieces,
    timeMs: state.now,
    timeLeftMs: state.timeLeftMs,
    stage: stageOf(state, before?.stage),
    over: state.over,
  }
  if (rules.goal) Object.assign(snapshot, { goal: goalOf(state, before?.goal) })
  if (rules.queueOnly) Object.assign(snapshot, { piecesLeft: piecesLeftIn(state) })
  if (typeof rules.deal === 'object') Object.assign(snapshot, { drought: droughtOf(state) })
  return state.garbage ? Object.assign(snapshot, { garbage: garbageOf(state.garbage, before?.garbage) }) : snapshot
}

/** The `snapshot` function of one game. While only the clocks move, it copies the last snapshot that it built. */
export function createSnapshotter(state: State): () => Snapshot {
  let built: Snapshot | undefined
  let latest: Snapshot
  let revision = -1
  return () => {
    if (revision !== state.revision) {
      revision = state.revision
      built = takeSnapshot(state, built)
      latest = built
    } else if (latest.timeMs !== state.now) {
      latest = { ...built!, timeMs: state.now, timeLeftMs: state.timeLeftMs }
    }
    return latest
  }
}
