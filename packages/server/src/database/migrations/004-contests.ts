import { sql, type Migration } from 'kysely'

const STATEMENTS = [
  `create table settings (key text primary key, value text not null)`,
  `create table boards (id text primary key, definition text not null, created_at bigint not null)`,

  `alter table players add column name_key text not null default ''`,
  `alter table players add column name_state text not null default 'shown'`,
  `alter table players add column given_name text`,
  `update players set name_key = lower(name)`,
  `create index players_by_name on players (name_key, id)`,
  `create index players_by_state on players (name_state, created_at)`,

  `alter table runs add column claim text`,
  `alter table runs add column outcome text`,
  `alter table runs add column removed_at bigint`,
  `alter table runs add column marks text`,
  `alter table runs add column cleared_at bigint`,
  `create index unexamined_runs on runs (rank) where marks is null and rank is not null`,
  `create index marked_runs on runs (finished_at) where marks <> ''`,
  `create index removed_runs on runs (removed_at) where removed_at is not null`,

  `create table plays (
    board text not null, quarter bigint not null, lane integer not null, plays integer not null,
    primary key (board, quarter, lane))`,
  `insert into plays select board, finished_at / 900000, 0, count(*)
    from runs join contests on contests.id = runs.contest_id where sort_key is not null group by 1, 2`,

  `create table contacts (
    board text not null, player_id text not null, contact text not null, consent text not null, given_at bigint not null,
    primary key (board, player_id))`,
  `create index contacts_by_player on contacts (player_id)`,

  `create table stock (
    board text not null, code text not null, goal bigint not null, position integer not null,
    primary key (board, code))`,
  `create index stock_in_order on stock (board, goal, position)`,
  `create table grants (
    player_id text, board text not null, goal bigint not null, text text not null, code text,
    given_at bigint not null)`,
  `create unique index grants_by_code on grants (lower(code))`,
  `create index grants_by_player on grants (player_id, board)`,
  `create table code_counts (hash text primary key, day integer not null, codes integer not null)`,

  `create table outbox (
    id text primary key, player_id text not null, data text not null, created_at bigint not null, due_at bigint,
    failures integer not null, last_error text)`,
  `create index outbox_by_due on outbox (due_at)`,
]

export const contests: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db)
  },
}
