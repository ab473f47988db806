// The life of a ranked run. It only goes forward:
//
//   issued ─play─► begun ─end─► ended ─judge─► judged ─show─► closed
//                   │ ▲ │
//                   └─┘ └─giveUp─────────────────────────────► closed
//
// Several tabs may have a copy of one game. Each step of play changes the run's `mark`, and only the copy that knows the
// present mark can take the next, so a run has one line of play.

const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS

/** What a result has earned. */
export interface Reward {
  readonly text: string
  /** Null for a reward that has no codes. */
  readonly code: string | null
}

/** Why a result did not get a better reward that it reached. */
export type RewardNote = 'codes-per-day' | 'codes-gone'

/** What became of a ranked game's result. */
export interface RankedVerdict {
  readonly counted: boolean
  /** Null if it counted. Otherwise `'late'`, or the server's error code. */
  readonly reason: string | null
  readonly score: number
  readonly lines: number
  readonly timeMs: number
  /** That of the player's best on the board. Null if this result did not count. */
  readonly rank: number | null
  readonly runId: string
  readonly reward: Reward | null
}

/** A run that the server issued. Times are by this device's clock, unless they say otherwise. */
export interface Run {
  readonly id: string
  /** Whose it is, as a guest may be deleted and join again. */
  readonly player: string
  readonly board: string
  readonly issuedAt: number
  readonly periodName?: string
  /** When its period ends, by the server's clock. */
  readonly endsAt?: number
  readonly tableId?: string
  readonly seed?: string
  /** From then on its result would not count. */
  readonly expiresAt?: number
  readonly isBegun?: boolean
  readonly mark?: string
  /** The game so far, as a replay. */
  readonly line?: string
  /** What the server is still owed: the finished game, or null for word that the run is given up. */
  readonly replay?: string | null
  /** Names the finished game, once its replay is no longer kept. */
  readonly gameId?: string
  readonly verdict?: RankedVerdict
  readonly rewardNote?: RewardNote
  /** The host has had the verdict. */
  readonly isTold?: boolean
  readonly isShown?: boolean
}

export type Judgement = Pick<Run, 'gameId' | 'rewardNote'> & {
  readonly verdict: RankedVerdict
  /** The server has not taken a result, and so still holds the run open. */
  readonly isLeftOpen?: boolean
}

/** A step by one copy of the game, which last saw the mark `from`. */
interface Turn {
  readonly from: string | undefined
  readonly mark: string
}

export type RunEvent =
  | ({ type: 'play'; line: string | undefined } & Turn)
  | ({ type: 'end'; replay: string } & Turn)
  /** The game has ended in a way that no server would count. */
  | ({ type: 'fallShort'; judgement: Judgement } & Turn)
  | ({ type: 'giveUp' } & Turn)
  /** Its table is no longer the board's. */
  | { type: 'expire'; now: number }
  | { type: 'judge'; judgement: Judgement }
  /** The server knows that it is given up. */
  | { type: 'release' }
  | { type: 'tell' }
  | { type: 'show' }

export const PHASES = ['issued', 'begun', 'ended', 'judged', 'closed'] as const

export function phaseOf({ isShown, verdict, replay, isBegun }: Run): (typeof PHASES)[number] {
  if (isShown) return 'closed'
  if (verdict) return 'judged'
  if (replay !== undefined) return replay === null ? 'closed' : 'ended'
  return isBegun ? 'begun' : 'issued'
}

export const isOpen = (run: Run) => ['issued', 'begun'].includes(phaseOf(run))

/** Whether a game that needs so much more time would come too late. */
export const isLapsed = ({ expiresAt = Infinity }: Run, now: number, neededMs = 0) => now + neededMs >= expiresAt

/** Drops what only play needs. So a verdict takes less room than the game did, and fits even in a full storage. */
const past = ({ id, player, board, issuedAt, periodName, endsAt }: Run): Run => ({
  id,
  player,
  board,
  issuedAt,
  periodName,
  endsAt,
})

function judged(run: Run, { isLeftOpen, ...judgement }: Judgement): Run {
  return { ...past(run), ...judgement, isTold: false, isShown: false, ...(isLeftOpen && { replay: null }) }
}

/** The run after an event, or undefined if it cannot happen now. */
export function step(run: Run, event: RunEvent): Run | undefined {
  const phase = phaseOf(run)
  if ('from' in event && (!isOpen(run) || event.from !== run.mark)) return undefined
  switch (event.type) {
    case 'play':
      return { ...run, isBegun: true, mark: event.mark, line: event.line }
    case 'end':
      return { ...run, isBegun: true, mark: event.mark, line: undefined, replay: event.replay }
    case 'fallShort':
      return { ...judged(run, event.judgement), mark: event.mark }
    case 'giveUp':
      return { ...past(run), mark: event.mark, replay: null }
    case 'expire':
      return isOpen(run) && !isLapsed(run, event.now) ? { ...run, expiresAt: event.now } : undefined
    case 'judge':
      return phase === 'ended' ? judged(run, event.judgement) : undefined
    case 'release':
      return run.replay === null ? { ...run, replay: undefined, isShown: phase === 'closed' } : undefined
    case 'tell':
      return run.verdict && !run.isTold ? { ...run, isTold: true } : undefined
    case 'show':
      return phase === 'judged' && run.isTold ? { ...run, isShown: true } : undefined
  }
}

/** So that a result card which comes back after a reload still has its verdict. */
const CLOSED_RUNS_KEPT = 6
/** So long a game that can no longer be ranked is still offered. */
const LAPSED_KEPT_MS = 30 * DAY_MS

/** The runs that are still of use, oldest first. A result, and a verdict that nobody has seen, stay for ever. */
export function worthKeeping(runs: readonly Run[], now: number): Run[] {
  const sorted = [...runs].sort((a, b) => a.issuedAt - b.issuedAt)
  const lastClosed = sorted.filter((run) => phaseOf(run) === 'closed').slice(-CLOSED_RUNS_KEPT)
  return sorted.filter((run) => {
    const phase = phaseOf(run)
    if (phase === 'issued') return !isLapsed(run, now)
    if (phase === 'begun') return !isLapsed(run, now - LAPSED_KEPT_MS)
    return phase !== 'closed' || run.replay === null || lastClosed.includes(run)
  })
}
