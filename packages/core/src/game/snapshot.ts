import { landing, rowsOf } from '../board'
import { cellsAt, type Cell } from '../piece'
import { entryFor } from '../rules/scoring'
import type { State } from './state'
import type { Snapshot } from './types'

/** The list from the snapshot before, if it is still true. */
const keep = <T>(
  list: readonly T[],
  before: readonly T[] | null | undefined,
  equal: (a: T, b: T) => boolean = Object.is,
) => (list === before || (before && list.every((item, index) => equal(item, before[index]!))) ? before! : list)

const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y

function activeOf({ piece, shape, rotation, x, y }: State, before?: Snapshot['active']): Snapshot['active'] {
  if (!piece) return null
  const cells = keep(cellsAt(shape.masks, x, y), before?.cells, sameCell)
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

function takeSnapshot(state: State, before?: Snapshot): Snapshot {
  const { rules, board, shape, x } = state
  const inPlay = state.piece !== null && state.status !== 'over'
  return {
    status: state.status,
    phase: state.phase,
    seed: state.setup.seed,
    width: rules.width,
    height: rules.height,
    rows: (board.rows = keep(rowsOf(board), before?.rows)),
    clearing: state.clearing,
    active: activeOf(state, before?.active),
    ghost:
      inPlay && rules.ghost
        ? keep(cellsAt(shape.masks, x, landing(board, shape, x, state.y)), before?.ghost, sameCell)
        : null,
    next: keep(
      state.next.map(({ kind }) => kind),
      before?.next,
    ),
    hold: state.held && state.held.kind,
    canHold: inPlay && rules.hold && !state.holdUsed,
    score: state.score,
    lines: state.lines,
    level: state.level,
    combo: state.combo,
    bestCombo: state.bestCombo,
    quads: state.quads,
    backToBack: state.backToBack,
    linesLeft: rules.goalLines === null ? null : Math.max(0, rules.goalLines - state.lines),
    pieces: state.pieces,
    timeMs: state.now,
    timeLeftMs: state.timeLeftMs,
    stage: stageOf(state, before?.stage),
    over: state.over,
  }
}

/** The `snapshot` function of one game. While only the clocks move, it copies the last snapshot that it built. */
export function createSnapshotter(state: State): () => Snapshot {
  let built: Snapshot | undefined
  let latest: Snapshot
  let revision = -1
  return () => {
    if (revision !== state.revision) latest = built = takeSnapshot(state, built)
    else if (latest.timeMs !== state.now) latest = { ...built!, timeMs: state.now, timeLeftMs: state.timeLeftMs }
    revision = state.revision
    return latest
  }
}
