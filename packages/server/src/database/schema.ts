/** Every table, as the migrations leave it. Times are milliseconds since 1970, in `bigint` columns. */
export interface Schema {
  /** A site user's id is a hash of the id that their site gave. */
  players: { id: string; name: string; kind: 'guest' | 'site'; created_at: number }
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
  finished_at: number | null
  score: number | null
  lines: number | null
  time_ms: number | null
  /** Less is better. Null too for a result that came too late to be ranked. */
  sort_key: number | null
  /** As it was first answered. */
  rank: number | null
  replay: string | null
}
