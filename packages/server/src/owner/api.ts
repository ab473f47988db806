// The owner's routes and what they answer. The server and the owner's page both compile against this file, so it imports
// nothing. Times are ISO 8601 text, and a day is `2027-03-01` in its board's zone. All text is to be shown as text.

/** A reward is reached by `score`, or in a race by `timeMs`. */
export interface RewardDefinition {
  score?: number
  timeMs?: number
  text: string
  /** A list, or text as it was pasted. The server always answers with a list, which includes those that were given. */
  codes?: string[] | string
}

/** A board as the configuration file has it. */
export interface BoardDefinition {
  title?: string
  mode?: string
  options?: Record<string, unknown>
  rules?: Record<string, unknown>
  period?: 'day' | 'week' | 'month' | 'all'
  timeZone?: string
  starts?: string
  ends?: string
  attempts?: number
  seeds?: 'shared' | 'each'
  contact?: { label: string; consent: string }
  rewards?: RewardDefinition[]
}

export interface Mode {
  mode: string
  /** Whether the least time wins. */
  race: boolean
  takesTimeLimit: boolean
  /** The one that it has unless another is given. */
  timeLimitMs: number | null
}

export interface BoardSummary {
  id: string
  title: string | null
  /** A board of the configuration file, or a default one, is changed only in that file. */
  source: 'file' | 'owner'
  mode: string | null
  /** Whether the least time wins. */
  race: boolean
  period: 'day' | 'week' | 'month' | 'all'
  timeZone: string
  starts: string | null
  ends: string | null
  state: 'upcoming' | 'open' | 'ended'
  /** In the present table, or the last one. */
  players: number
}

export interface BoardDetail extends BoardSummary {
  definition: BoardDefinition
  /** Best first. The counts are null for a reward that has no codes. */
  rewards: { score?: number; timeMs?: number; text: string; codes: number | null; codesLeft: number | null }[]
  /** The periods that have a table, latest first. */
  periods: string[]
  contacts: number
}

/** `shown`: no list flags it. `held`: it waits for the owner. The other three are the owner's decisions. */
export type NameState = 'shown' | 'held' | 'allowed' | 'hidden' | 'renamed'

export interface PlayerSummary {
  id: string
  kind: 'guest' | 'site'
  /** As the player gave it. */
  name: string
  /** As others see it. */
  shownAs: string
  nameState: NameState
  banned: boolean
}

/** `bot`: nearly every move is the bot's own. `timing`: no hand keeps such time. */
export type Mark = 'bot' | 'timing'

export interface RunSummary {
  runId: string
  board: string
  period: string
  player: PlayerSummary
  score: number
  lines: number
  timeMs: number
  finishedAt: string
  /** False if it came late, or after its board had changed. */
  counted: boolean
  removed: boolean
  /** Null until the run has been examined, which goes on in the background, the best first. */
  marks: Mark[] | null
  /** The owner has looked, and found it fine. */
  cleared: boolean
}

export interface Contact {
  board: string
  contact: string
  consent: string
  givenAt: string
}

export interface EarnedReward {
  board: string
  text: string
  code: string | null
  givenAt: string
}

export interface TableRow extends RunSummary {
  rank: number
  contact: Contact | null
  rewards: EarnedReward[]
}

export interface Table {
  period: string
  final: boolean
  /** With a search, the number of matches. */
  total: number
  /** A search stops at 200 matches. */
  hasMoreMatches: boolean
  rows: TableRow[]
}

export interface PlayerDetail extends PlayerSummary {
  contacts: Contact[]
  rewards: EarnedReward[]
  /** The latest 50. */
  runs: RunSummary[]
}

export interface NamePolicy {
  /** A name that holds one of these is held. */
  words: string[]
  holdAll: boolean
}

export interface Problem {
  kind: 'database' | 'redis' | 'webhooks' | 'codes' | 'board' | 'proxy'
  /** A plain English sentence or two, with what to do. */
  message: string
  board?: string
}

export interface Status {
  version: string
  database: 'SQLite' | 'PostgreSQL'
  problems: Problem[]
  /** Each stops at 1,000, and is 0 while the database cannot be read. */
  heldNames: number
  markedRuns: number
  /** Null without `BLOCKS_WEBHOOK_URL`. */
  webhooks: { waiting: number; failing: number; givenUp: number } | null
}

export interface PastedCodes {
  codes: string[]
  /** How many were left out as repeats. */
  repeats: number
  /** The heading that was left out. */
  header: string | null
}

/** `limit` is 50 unless given, and at most 100. */
export interface Paging {
  offset?: number
  limit?: number
}

/**
 * Each is under `/api/admin`, and takes `Authorization: Bearer` with the owner's token. A route with no `answer` gives
 * 204. A refusal is `{ error: { code, message } }`; the message of a 400 starts with the field, as in `rewards.0.text: …`.
 * Any route may refuse with 401 `bad-token`, or with 429 `too-many` after many wrong tokens.
 */
export interface OwnerRoutes {
  /** It answers while the database is away too, so it also serves to try a token. */
  'GET /status': { answer: Status }
  /** Sends again, now, every webhook that has failed. */
  'POST /webhooks/retry': object

  /** `usedIds` has those of deleted boards too, if they were played: a board that takes one takes over its tables. */
  'GET /boards': { answer: { boards: BoardSummary[]; modes: Mode[]; usedIds: string[] } }
  /** 201, or 409 `board-exists`. */
  'POST /boards': { body: BoardDefinition & { id: string }; answer: BoardDetail }
  'GET /boards/:board': { answer: BoardDetail }
  /**
   * Replaces the definition. A change that would put a table with players out of sight is refused with 409 `new-table`,
   * whose message is the warning, until it is sent with `newTable=true`. 409 `board-in-file`.
   */
  'PUT /boards/:board': { query: { newTable?: boolean }; body: BoardDefinition; answer: BoardDetail }
  /** Its contacts go. Its tables stay, and are back if it is made again as it was. 409 `board-in-file`. */
  'DELETE /boards/:board': object
  /** `search` finds a part of a name or a contact, or a whole code, player's id or run's id. */
  'GET /boards/:board/table': { query: Paging & { period?: string; search?: string }; answer: Table }
  /** Results a day, oldest first, with the days that had none: at most the last 90 of the board's life. */
  'GET /boards/:board/plays': { answer: { days: { day: string; plays: number }[] } }
  /** The table as CSV, with contacts and codes. `limit` gives only the first so many. */
  'GET /boards/:board.csv': { query: { period?: string; limit?: number }; answer: string }
  /** Erases every contact of the board, for good. */
  'DELETE /boards/:board/contacts': object
  /** Reads pasted codes as a board would, and stores nothing. A 400 names the line and the cause. */
  'POST /codes': { body: { text: string }; answer: PastedCodes }

  /** Latest first. `marked` leaves out those that were cleared or removed, and those of banned players. */
  'GET /runs': {
    query: Paging & { show: 'marked' | 'removed'; board?: string }
    answer: { runs: RunSummary[]; hasMore: boolean }
  }
  /** Any finished run, in an open period too. */
  'GET /runs/:id': { answer: RunSummary & { replay: string } }
  /** The player's next best takes its place. */
  'DELETE /runs/:id': object
  'POST /runs/:id/restore': object
  'PUT /runs/:id/cleared': object
  'DELETE /runs/:id/cleared': object

  /** `decided`: the owner has allowed, hidden or changed the name. */
  'GET /players': {
    query: Paging & { show: 'held' | 'decided' | 'banned' }
    answer: { players: PlayerSummary[]; hasMore: boolean }
  }
  /** 201. A token for one of the site's own users. */
  'POST /players': { body: { userId: string | number; name: string }; answer: { id: string; token: string } }
  'GET /players/:id': { answer: PlayerDetail }
  /**
   * To undo, send the `nameState` and `shownAs` that the player had before; `shown` takes any decision back. With `name`,
   * the name that the owner saw, it is refused with 409 `name-changed` if the player has another by now.
   */
  'PUT /players/:id/name': { body: { nameState: NameState; shownAs?: string; name?: string }; answer: PlayerSummary }
  /** Erases the player's contacts, for good. */
  'DELETE /players/:id/contacts': object
  'PUT /bans/:id': object
  'DELETE /bans/:id': object

  /** `file` is what the configuration file says, which holds as well. */
  'GET /names': { answer: NamePolicy & { file: NamePolicy } }
  /** `words` may be pasted text, with a word or phrase on each line or between commas. */
  'PUT /names': { body: { words: string[] | string; holdAll: boolean }; answer: NamePolicy & { file: NamePolicy } }
}
