import { landing, rowsOf } from '../board'
import { cellsAt, type Cell, type Shape } from '../piece'
import { entryFor } from '../rules/scoring'
import type { State } from './state'
import type { Snapshot } from './types'

// Each function gives the part from the snapshot before when it is still true.

function cellsOf(shape: Shape, x: number, y: number, before: readonly Cell[] | null | undefined): readonly Cell[] {
  const { cells } = shape
  if (!before) return cellsAt(shape, x, y)
  for (let index = 0; index < cells.length; index++) {
    if (before[index]!.x !== x + cells[index]!.x || before[index]!.y !== y + cells[index]!.y)
      return cellsAt(shape, x, y)
  }
  return before
}

function activeOf({ piece, shape, rotation, x, y }: State, before?: Snapshot['active']): Snapshot['active'] {
  if (!piece) return null
  const cells = cellsOf(shape, x, y, before?.cells)
  if (cells === before?.cells && before.kind === piece.kind && before.rotation === rotation) return before
  return { kind: piece.kind, rotation, cells }
}

function nextOf({ next, rules }: State, before?: readonly string[]): readonly string[] {
  let same = before !== undefined
  for (let index = 0; same && index < rules.previews; index++) same = before![index] === next[index]!.kind
  return same ? before! : rules.previews ? next.map((piece) => piece.kind) : []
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

/** With `onlyClocks`, nothing but time has passed since `before`. */
export function takeSnapshot(state: State, before: Snapshot | undefined, onlyClocks: boolean): Snapshot {
  const { rules, board, shape, x } = state
  const inPlay = state.piece !== null && state.status !== 'over'
  const kept = onlyClocks ? before : undefined
  return {
    status: state.status,
    phase: state.phase,
    seed: state.setup.seed,
    width: rules.width,
    height: rules.height,
    rows: rowsOf(board),
    clearing: state.clearing,
    active: kept ? kept.active : activeOf(state, before?.active),
    ghost: kept
      ? kept.ghost
      : inPlay && rules.ghost
        ? cellsOf(shape, x, landing(board, shape, x, state.y), before?.ghost)
        : null,
    next: kept ? kept.next : nextOf(state, before?.next),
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
