import type { Board, Table } from './api'

/** Why a game would not be ranked. Each is also the label that says so. */
export type Obstacle = 'boardDown' | 'boardMissing' | 'boardSignIn' | 'boardBanned' | 'boardSpent' | 'boardElsewhere'

/** What became of a result. Each but `placed` is also the label that says so. */
export type Outcome = 'boardSending' | 'boardKept' | 'boardLate' | 'boardRefused' | 'placed'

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

export const isSpent = ({ table }: BoardState) => table?.player?.attemptsLeft === 0 && !table.player.openRunId

/** What stands in the way of the next game, as far as is known without asking. */
export const obstacleOf = (state: BoardState) =>
  state.fault ?? (isSpent(state) ? 'boardSpent' : undefined) ?? state.refusal
