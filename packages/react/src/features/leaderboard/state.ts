import { codeOf, Delay } from '../../base/http'
import type { Board, Standings } from './api'
import { isLapsed, isOpen, phaseOf, type Run } from './run'

/** Why a game would not be ranked. Each is also the label that says so. */
export type Obstacle =
  | 'boardDown'
  | 'boardBusy'
  | 'boardMissing'
  | 'boardSignIn'
  | 'boardBanned'
  | 'boardUpcoming'
  | 'boardEnded'
  | 'boardSpent'
  | 'boardElsewhere'
  | 'boardOtherDevice'

/** All that a page knows of one board. */
export interface BoardState {
  /** From storage at first, and then from the server. */
  readonly board?: Board
  /** The top of the present table. */
  readonly top?: Standings
  /** When the period ends or the board opens, by this device's clock. */
  readonly changesAt?: number
  /** Why the table could not be read. */
  readonly fault?: Obstacle
  /** Why the last run was not given. */
  readonly refusal?: Obstacle
  /** The player's, from all this browser's tabs, oldest first. */
  readonly runs: readonly Run[]
  /** A run was asked for and has not begun. The answer may have been lost on its way. */
  readonly hasClaim?: boolean
  /** The run of the game in this page. */
  readonly seatedRunId?: string
  /** Results that could not be sent when last tried. */
  readonly unsent: readonly string[]
  /** Runs that storage has no room for. */
  readonly unstored: readonly string[]
  /** The guest's key is not in storage, so the guest lasts only as long as the page. */
  readonly isGuestUnstored?: boolean
  /** The player's line has left the table: they or the owner removed it. */
  readonly hasLostPlace?: boolean
}

const OBSTACLES: Record<string, Obstacle> = {
  'no-such-board': 'boardMissing',
  'bad-token': 'boardSignIn',
  'no-guests': 'boardSignIn',
  banned: 'boardBanned',
  'no-attempts-left': 'boardSpent',
}

export const obstacleFor = (error: unknown): Obstacle =>
  error instanceof Delay && error.isBusy ? 'boardBusy' : (OBSTACLES[codeOf(error) ?? ''] ?? 'boardDown')

export const seatedRunOf = ({ runs, seatedRunId }: BoardState) => runs.find(({ id }) => id === seatedRunId)

/** The latest game that was begun in this browser, has not ended, and is not in this page's seat. */
export const setAsideRunOf = ({ runs, seatedRunId }: BoardState) =>
  runs.filter((run) => phaseOf(run) === 'begun' && run.id !== seatedRunId).at(-1)

/** How many games the player could still have ranked here, with the one in the seat. */
function attemptsHere(state: BoardState) {
  const { board, top, runs, seatedRunId, hasClaim } = state
  const openRunId = top?.player?.openRunId
  const open = runs.find(({ id }) => id === openRunId)
  const isOurs = open ? phaseOf(open) === 'issued' || (isOpen(open) && open.id === seatedRunId) : hasClaim
  return (top?.player?.attemptsLeft ?? board?.attempts ?? 0) + (openRunId && isOurs ? 1 : 0)
}

function whyNoAttempt(state: BoardState): Obstacle {
  const openRunId = state.top?.player?.openRunId
  const open = state.runs.find(({ id }) => id === openRunId)
  if (openRunId && !open) return 'boardOtherDevice'
  return open && isOpen(open) && !isLapsed(open, Date.now()) ? 'boardElsewhere' : 'boardSpent'
}

/** What stands in the way of the next game, as far as is known without asking. */
export function obstacleOf(state: BoardState): Obstacle | undefined {
  const { fault, board, top, refusal } = state
  if (fault) return fault
  if (top?.board.state === 'upcoming') return 'boardUpcoming'
  if (top?.board.state === 'ended') return 'boardEnded'
  if (top?.player?.banned) return 'boardBanned'
  return board?.attempts && !attemptsHere(state) ? whyNoAttempt(state) : refusal
}

/** How many games the player can still have ranked, as the cards say it. 0 with an obstacle, or with no limit. */
export const attemptsOf = (state: BoardState) => (obstacleOf(state) ? 0 : attemptsHere(state))

/** A result that is on its way, and has not failed yet. */
export const isSending = (run: Run, { unsent }: BoardState) => phaseOf(run) === 'ended' && !unsent.includes(run.id)

/** Where attempts are counted, the next is offered only once the last is settled. */
export function mayPlayAgain(state: BoardState) {
  const run = seatedRunOf(state)
  return !state.board?.attempts || (!!run && !isOpen(run) && !isSending(run, state) && attemptsOf(state) > 0)
}

const DAY_MS = 86_400_000
/** More than one period, and less than two, whatever the calendar and the clocks do. */
const ONE_PERIOD_MS = { day: 1.5 * DAY_MS, week: 10 * DAY_MS, month: 45 * DAY_MS }

/** Which of the board's tables a run belongs to. */
export function periodOf({ periodName, endsAt = 0 }: Run, board: Board | undefined) {
  if (!board?.endsAt || board.period === 'all' || !periodName || periodName === board.periodName) return 'present'
  return Date.parse(board.endsAt) - endsAt < ONE_PERIOD_MS[board.period] ? 'previous' : 'earlier'
}

const JUST_NOW_MS = 3_600_000

/** The player's latest game ran over the period's end, so their result is not in the present table. */
export function hasJustPlayedInPrevious({ runs, top }: BoardState) {
  const last = runs.filter((run) => run.verdict?.counted).at(-1)
  if (!top || !last || periodOf(last, top.board) !== 'previous') return false
  return Date.parse(top.now) - last.endsAt! < JUST_NOW_MS
}
