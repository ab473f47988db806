import { sql as fragment } from 'kysely'
import { z } from 'zod'
import { boardId } from '../../config/boards'
import type { Sql } from '../../database/database'
import { readAs } from '../../http/refusal'
import { isId } from '../../leaderboards/ids'
import { findAnyRun, findRun, noSuchRun, setRemoved } from '../../leaderboards/runs'
import type { Services } from '../../server'
import { paging, type Handlers } from '../handlers'
import { finishedRunsOf, runSummary } from '../summaries'

const listQuery = paging.extend({ show: z.enum(['marked', 'removed']), board: boardId.optional() })

/** The runs that wait for a look. The empty text is written out, or the index of such runs would not be used. */
export const markedRunsOf = (sql: Sql) =>
  finishedRunsOf(sql)
    .where('marks', '<>', fragment.lit(''))
    .where('cleared_at', 'is', null)
    .where('removed_at', 'is', null)
    .where('bans.player_id', 'is', null)

export function runHandlers({ database, examiner, names }: Services) {
  const sql = database.read

  async function setCleared(id: string, cleared_at: number | null) {
    await findAnyRun(sql, id)
    await database.write((sql) => sql.updateTable('runs').set({ cleared_at }).where('id', '=', id).execute())
  }

  return {
    async 'GET /runs'({ query }) {
      const { show, board, offset, limit } = readAs(listQuery, query)
      const listed =
        show === 'marked'
          ? markedRunsOf(sql).orderBy('finished_at', 'desc')
          : finishedRunsOf(sql).where('removed_at', 'is not', null).orderBy('removed_at', 'desc')
      const wanted = board ? listed.where('board', '=', board) : listed
      const [runs, screen] = await Promise.all([
        wanted
          .offset(offset)
          .limit(limit + 1)
          .execute(),
        names.latest(),
      ])
      return { runs: runs.slice(0, limit).map((run) => runSummary(run, screen)), hasMore: runs.length > limit }
    },

    async 'GET /runs/:id'({ params: { id } }) {
      const run = isId(id) && (await finishedRunsOf(sql).select('replay').where('runs.id', '=', id).executeTakeFirst())
      if (!run) throw noSuchRun()
      const replay = run.replay!
      const marks = run.marks ?? (await examiner.examine(id, replay))
      return { ...runSummary({ ...run, marks }, await names.latest()), replay }
    },

    'DELETE /runs/:id': ({ params }) =>
      database.write(async (sql) => setRemoved(sql, await findRun(sql, params.id), Date.now())),
    'POST /runs/:id/restore': ({ params }) =>
      database.write(async (sql) => setRemoved(sql, await findAnyRun(sql, params.id), null)),
    'PUT /runs/:id/cleared': ({ params }) => setCleared(params.id, Date.now()),
    'DELETE /runs/:id/cleared': ({ params }) => setCleared(params.id, null),
  } satisfies Partial<Handlers>
}
