import { createBoard, fillRows, type Board } from '../board'
import { pieceOf, type Piece, type Rotation, type Shape } from '../piece'
import { createRandom } from '../random'
import { canDraw, createDeal, digHolesFor, draw, garbageFor, RISING_STREAM, type Deal } from '../rules/deal'
import { entryFor, fallsAtOnce } from '../rules/scoring'
import type { Rules } from '../rules/types'
import type { Key } from './actions'
import type { Digging } from './dig'
import type { GameEvent } from './events'
import { createGarbage, type Garbage } from './garbage'
import { createLog, type InputLog } from './input-log'
import type { Observer } from './observer'
import type { Rising } from './rising'
import type { Setup } from './setup'
import type { Handling, Snapshot } from './types'

/** A time long enough ago that no guard or double tap still counts it. */
export const LONG_AGO = -100_000

export const NO_ROWS: readonly number[] = /* @__PURE__ */ Object.freeze([])

/** How the piece last moved, which decides whether it locks as a spin. */
export const enum Movement {
  Shift,
  Turn,
  LastKick,
}

/** All that a game is. Times are milliseconds of play, and objects other than those `cloneState` copies never change. */
export interface State {
  readonly setup: Setup
  readonly rules: Rules
  handling: Required<Handling>
  readonly board: Board
  readonly deal: Deal
  readonly next: Piece[]
  readonly log: InputLog | null
  /** Null under rules without `attack`. */
  readonly garbage: Garbage | null
  /** Null under rules without `digRows`. */
  digging: Digging | null
  /** Null under rules without `risingMs`. */
  readonly rising: Rising | null

  status: Snapshot['status']
  phase: Snapshot['phase']
  over: Snapshot['over']
  now: number
  /** Microseconds that have passed since `now`. */
  carryUs: number

  // The piece in play. (x, y) is the bottom left of its shape.
  piece: Piece | null
  shape: Shape
  rotation: Rotation
  x: number
  y: number
  lowest: number
  lastMovement: Movement
  upwardKicks: number
  resetsUsed: number
  enteredAt: number
  enteredOrTurnedAt: number
  fellAt: number
  restedMs: number
  held: Piece | null
  holdUsed: boolean

  // Keys. `keysDown` has one bit an action, and a direction is -1, 1, or 0 for none.
  keysDown: number
  /** The turn keys that are down, in the order that they were pressed. Kept only under `earlyTurns`. */
  turnKeys: readonly Key[]
  direction: number
  leftAt: number
  rightAt: number
  softDropWaitedMs: number
  lastTap: number
  selfLockedAt: number

  // Between two pieces.
  clearing: readonly number[]
  /** The rows of the last clear, and how many of the gaps that they left naive gravity has closed. */
  gaps: readonly number[]
  gapsClosed: number
  /** How many times groups have fallen a row, in the whole game. */
  falls: number
  chain: number
  delayEndsAt: number

  score: number
  lines: number
  level: number
  /** Whether gravity is instant at this level. */
  fallsAtOnce: boolean
  combo: number
  bestCombo: number
  quads: number
  backToBack: boolean
  pieces: number
  /** What `pieces` was once the last I had locked. */
  piecesAtLastI: number
  stageLines: number
  /** The clears that `rules.goal` counts. */
  goalClears: number
  /** Whether a clear has left the well empty. */
  wasEmptied: boolean
  timeLeftMs: number | null

  /** Counts changes to anything in the snapshot but its clocks. */
  revision: number
  /** Events that wait to be delivered. Null while nobody listens, so that none is built. */
  events: GameEvent[] | null
  /** Null until somebody asks for statistics. */
  observer: Observer | null
}

/** A game before its first piece enters. `cloneState` lists the same fields in the same order. */
export function createState(setup: Setup, record?: boolean): State {
  const { rules, seed } = setup
  const board = createBoard(rules.width, rules.height, rules.lineGravity !== 'naive')
  fillRows(board, rules.garbageRows ? garbageFor(rules, seed) : setup.board)
  const deal = createDeal(rules, seed, setup.queue)
  const next: Piece[] = []
  while (next.length < rules.previews && canDraw(deal, rules)) next.push(draw(deal, rules))
  return {
    setup,
    rules,
    handling: setup.handling,
    board,
    deal,
    next,
    log: record ? createLog() : null,
    garbage: rules.attack ? createGarbage() : null,
    digging: rules.digRows ? { holes: digHolesFor(rules, seed), risen: 0 } : null,
    rising: rules.risingMs ? { generator: createRandom(seed, RISING_STREAM), roseAt: 0, rows: 0 } : null,
    status: 'ready',
    phase: 'falling',
    over: null,
    now: 0,
    carryUs: 0,
    piece: null,
    shape: deal.bag[0]!.shapes[0],
    rotation: 0,
    x: 0,
    y: 0,
    lowest: 0,
    lastMovement: Movement.Shift,
    upwardKicks: 0,
    resetsUsed: 0,
    enteredAt: 0,
    enteredOrTurnedAt: 0,
    fellAt: 0,
    restedMs: 0,
    held: rules.held ? pieceOf(rules.pieces, rules.held)! : null,
    holdUsed: false,
    keysDown: 0,
    turnKeys: [],
    direction: 0,
    leftAt: 0,
    rightAt: 0,
    softDropWaitedMs: 0,
    lastTap: 0,
    selfLockedAt: LONG_AGO,
    clearing: NO_ROWS,
    gaps: NO_ROWS,
    gapsClosed: 0,
    falls: 0,
    chain: 0,
    delayEndsAt: 0,
    score: 0,
    lines: 0,
    level: rules.startLevel,
    fallsAtOnce: fallsAtOnce(rules, rules.startLevel),
    combo: 0,
    bestCombo: 0,
    quads: 0,
    backToBack: false,
    pieces: 0,
    piecesAtLastI: 0,
    stageLines: 0,
    goalClears: 0,
    wasEmptied: false,
    timeLeftMs: rules.stages ? entryFor(rules.stages.timeLimitsMs, rules.startLevel) : rules.timeLimitMs,
    revision: 0,
    events: null,
    observer: null,
  }
}
