import type { Migration } from 'kysely'
import { leaderboards } from './001-leaderboards'
import { rounds } from './002-rounds'
import { recount } from './003-recount'
import { contests } from './004-contests'

/** They run in the order of their names, on SQLite and PostgreSQL alike. A released one never changes. */
export const migrations: Record<string, Migration> = {
  '001-leaderboards': leaderboards,
  '002-rounds': rounds,
  '003-recount': recount,
  '004-contests': contests,
}
