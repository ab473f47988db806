import type { Board, Table } from './api'

/** Why a game would not be ranked. Each is also the label that says so. */
export type Obstacle = 'boardDown' | 'boardMissing' | 'boardSignIn' | 'boardBanned' | 'boardSpent' | 'boardElsewhere'

/** Why a game that has ended has no result to send. Each is also the label that says so. */
export type Shortfall = 'boardUnfinished' | 'boardNoPieces' | 'boardRefused'

/** What became of a result. Each but `placed` is also the label that says so. */
export type Outcome = 'boardSending' | 'boardKept' | 'boardLate' | 'placed' | Shortfall

export interface BoardState {
  /** From storage at first, and then from the server. */
  readonly board?: Board
  /** The top of the present table. */
  readonly table?: Table
  /** When the period ends, by this device's clock, which may be wrong. */
  readonly endsAt?: number
  /** Why the table could not be read. */
  readonly fault?: Obstacle
  /** Why the last run was not given. */
  readonly refusal?: Obstacle
  /** The attempt that the server holds open, if a game in this browser has begun it. */
  readonly begunRunId?: string
  /** The run of the game in this page. */
  readonly seatedRunId?: string
  /** Of the latest result. */
  readonly outcome?: Outcome
}

const OBSTACLES: Record<string, Obstacle> = {
  'no-such-board': 'boardMissing',
  'bad-token': 'boardSignIn',
  'no-guests': 'boardSignIn',
  banned: 'boardBanned',
  'no-attempts-left': 'boardSpent',
}

export const obstacleFor = (code = ''): Obstacle => OBSTACLES[code] ?? 'boardDown'

const isSpent = ({ table }: BoardState) => table?.player?.attemptsLeft === 0 && !table.player.openRunId

/** What stands in the way of the next game, as far as is known without asking. */
export function obstacleOf(state: BoardState): Obstacle | undefined {
  const { fault, table, begunRunId, seatedRunId, refusal } = state
  if (fault) return fault
  if (table?.player?.banned) return 'boardBanned'
  if (isSpent(state)) return 'boardSpent'
  return begunRunId && begunRunId !== seatedRunId ? 'boardElsewhere' : refusal
}

/** How many games the player can still have ranked, as the cards say it. 0 with an obstacle, or with no limit. */
export function attemptsOf(state: BoardState) {
  const { board, table } = state
  if (obstacleOf(state)) return 0
  return (table?.player?.attemptsLeft ?? board?.attempts ?? 0) + (table?.player?.openRunId ? 1 : 0)
}

/** Where attempts are counted, the next is offered only once the last is settled. */
export function mayPlayAgain(state: BoardState) {
  const { board, outcome } = state
  return !board?.attempts || (!!outcome && outcome !== 'boardSending' && attemptsOf(state) > 0)
}

/** The player's line has left the table within one period: they or the owner removed it. */
export const hasLostPlace = (before: Table | undefined, table: Table) =>
  !!before?.you && !table.you && before.board.periodName === table.board.periodName
