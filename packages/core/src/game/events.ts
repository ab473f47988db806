import type { Cell, Rotation } from '../piece'
import type { Spin } from '../rules/rotation'
import type { Action, OverReason } from './types'

/** What moved a piece by one cell. The list may grow. */
export type MoveCause = 'input' | 'repeat' | 'slam' | 'gravity'

/** Why a control was not carried out. The list may grow. */
export type RefusalReason = 'blocked' | 'too-soon' | 'hold-used' | 'disabled' | 'no-piece'

interface EventFields {
  /** A piece entered. The first piece is in place from the start, and has no event. */
  spawn: { kind: string }
  move: { dx: number; dy: number; cause: MoveCause }
  /** A half turn has `half`, and counts as clockwise. */
  rotate: { rotation: Rotation; clockwise: boolean; half?: true }
  /** `kind` is the piece that was put aside. */
  hold: { kind: string }
  refused: { action: Action; reason: RefusalReason }
  /** `dropped` counts the rows of a hard drop. */
  lock: { kind: string; cells: readonly Cell[]; spin: Spin; dropped: number }
  /** One for each step of a chain, which `chain` counts from 1. */
  clear: {
    lines: number
    rows: readonly number[]
    points: number
    spin: Spin
    hurdle: boolean
    backToBack: boolean
    combo: number
    chain: number
    perfect: boolean
  }
  /** A clear made garbage. It first `cancelled` pending rows, and `rows` are the rest, which it sends. */
  attack: { rows: number; cancelled: number }
  /** Rows of garbage rose from the floor. */
  garbage: { rows: number }
  levelUp: { level: number }
  timeWarning: { timeLeftMs: number }
  stageComplete: { stage: number }
  gameOver: { reason: OverReason }
}

/** Something that happened, at `timeMs` of play. Later versions may add types, so ignore those you do not know. */
export type GameEvent = {
  [Type in keyof EventFields]: Readonly<{ type: Type; timeMs: number } & EventFields[Type]>
}[keyof EventFields]
