import type { Migration } from 'kysely'
import { leaderboards } from './001-leaderboards'
import { rounds } from './002-rounds'

/** They run in the order of their names, on SQLite and PostgreSQL alike. A released one never changes. */
export const migrations: Record<string, Migration> = {
  '001-leaderboards': leaderboards,
  '002-rounds': rounds,
}
