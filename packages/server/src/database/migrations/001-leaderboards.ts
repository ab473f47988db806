import { sql, type Migration } from 'kysely'

const STATEMENTS = [
  `create table players (id text primary key, name text not null, kind text not null, created_at bigint not null)`,

  `create table tokens (hash text primary key, player_id text not null, created_at bigint not null)`,
  `create index tokens_by_player on tokens (player_id, created_at)`,

  `create table bans (player_id text primary key)`,

  `create table attempts (
    player_id text not null, contest_id text not null, used integer not null,
    primary key (player_id, contest_id))`,

  `create table contests (
    id text primary key, board text not null, period text not null, rules text not null, seed text,
    ends_at bigint, created_at bigint not null)`,
  `create index contests_by_period on contests (board, period)`,

  `create table runs (
    id text primary key, player_id text not null, contest_id text not null, seed text not null,
    issued_at bigint not null, finished_at bigint, score bigint, lines integer, time_ms integer, sort_key bigint,
    rank integer, replay text)`,
  `create index runs_by_player on runs (player_id, contest_id, sort_key, finished_at)`,
  `create index open_runs on runs (issued_at) where finished_at is null`,

  `create table bests (
    player_id text not null, contest_id text not null, sort_key bigint not null, finished_at bigint not null,
    run_id text not null,
    primary key (player_id, contest_id))`,
  `create index bests_in_order on bests (contest_id, sort_key, finished_at, run_id)`,

  `create table bands (
    contest_id text not null, band bigint not null, players integer not null,
    primary key (contest_id, band))`,
]

export const leaderboards: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db)
  },
}
