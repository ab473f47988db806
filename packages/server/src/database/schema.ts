import type { Generated, Selectable } from 'kysely'

/** Every table, as the migrations leave it. Times are milliseconds since 1970, in `bigint` columns. */
export interface Schema {
  players: PlayerColumns
  tokens: { hash: string; player_id: string; created_at: number }
  /** For a site user, this and `attempts` outlive the player. */
  bans: { player_id: string }
  attempts: { player_id: string; contest_id: string; used: number }
  contests: Contest
  runs: Run
  /** Each player's best run in a contest. The order of the table is `sort_key`, `finished_at`, `run_id`. */
  bests: { player_id: string; contest_id: string; sort_key: number; finished_at: number; run_id: string }
  /** How many bests have a `sort_key` in each band, so that a rank is a short sum and not a long count. */
  bands: { contest_id: string; band: number; players: number }
  /** The replays of online rounds. */
  rounds: { id: string; replay: string; ended_at: number }
  settings: { key: 'boards' | 'names' | 'decisions' | 'screened' | 'health'; value: string }
  /** Those that the owner has made, as JSON. */
  boards: { id: string; definition: string; created_at: number }
  /** Counted results in each quarter of an hour since 1970, which any zone's days are made of. Sum over the lanes. */
  plays: { board: string; quarter: number; lane: number; plays: number }
  contacts: { board: string; player_id: string; contact: string; consent: string; given_at: number }
  /** The codes that are still to be given. */
  stock: { board: string; code: string; goal: number; position: number }
  grants: Grant
  /** How many codes the guests of one address have had, on a day counted from 1970. */
  code_counts: { hash: string; day: number; codes: number }
  outbox: Webhook
}

interface PlayerColumns {
  /** A site user's is a hash of the id that their site gave. */
  id: string
  name: string
  kind: 'guest' | 'site'
  created_at: number
  /** The name as it is searched. */
  name_key: Generated<string>
  /**
   * `shown` and `flagged` only note what the word lists last said, for the owner's list: they are asked again whenever a
   * name is shown. `held` is a new name of someone whose last one the owner had to deal with.
   */
  name_state: Generated<'shown' | 'flagged' | 'held' | 'allowed' | 'hidden' | 'renamed'>
  /** The owner's, while the state is `renamed`. */
  given_name: string | null
}

export type PlayerRow = Selectable<PlayerColumns>

/** A reward that was earned. One with a code outlives its player, so that the code is never given again. */
export interface Grant {
  player_id: string | null
  board: string
  goal: number
  text: string
  code: string | null
  given_at: number
}

/** A result that the host has not yet been told of. */
export interface Webhook {
  id: string
  player_id: string
  /** As JSON, without the name, which goes when its player does. */
  data: string
  created_at: number
  /** Null once it is given up. */
  due_at: number | null
  failures: number
  last_error: string | null
}

/** One period of one board, under one set of rules. */
export interface Contest {
  id: string
  board: string
  period: string
  /** As JSON. */
  rules: string
  /** Null where each run has its own. */
  seed: string | null
  ends_at: number | null
  created_at: number
}

/** Everything from `finished_at` on is null while the run is open. */
export interface Run {
  id: string
  player_id: string
  contest_id: string
  seed: string
  issued_at: number
  /** What the device that asked for it calls it. */
  claim: string | null
  finished_at: number | null
  score: number | null
  lines: number | null
  time_ms: number | null
  /** Less is better. Null too for a result that came too late to be ranked. */
  sort_key: number | null
  /** As it was first answered. */
  rank: number | null
  replay: string | null
  /** The rest of that answer, as JSON, if there was more to say. */
  outcome: string | null
  /** By the owner, who can put it back. */
  removed_at: number | null
  /** Why it is worth a look, between spaces. Null until it has been examined. */
  marks: string | null
  cleared_at: number | null
}
