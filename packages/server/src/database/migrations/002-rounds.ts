import { sql, type Migration } from 'kysely'

export const rounds: Migration = {
  async up(db) {
    await sql`create table rounds (id text primary key, replay text not null, ended_at bigint not null)`.execute(db)
    await sql`create index rounds_by_age on rounds (ended_at)`.execute(db)
  },
}
