import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql as fragment } from 'kysely'
import type { Connection, Sql } from './database'

/** A batch takes no more work after this long, so that other requests get their turn. */
const BATCH_MS = 8

interface Write {
  readonly work: (sql: Sql) => Promise<unknown>
  readonly resolve: (result: never) => void
  readonly reject: (error: unknown) => void
}

/** Does one write, or undoes it alone if it throws. Gives the function that tells its caller. */
async function attempt(sql: Sql, { work, resolve, reject }: Write): Promise<() => void> {
  await fragment`savepoint one_write`.execute(sql)
  try {
    const result = await work(sql)
    return () => resolve(result as never)
  } catch (error) {
    // A full disk ends the whole transaction, and that is then the error to pass on.
    await fragment`rollback to one_write`.execute(sql).catch(() => Promise.reject(error))
    return () => reject(error)
  }
}

/**
 * A commit waits for the disk, which costs more than the writes in it. So the writes that are waiting share one
 * transaction, and each hears of its result only once that is committed.
 */
export function inBatches(transact: Connection['write']): Connection['write'] {
  const waiting: Write[] = []

  async function commitSome() {
    const answers: (() => void)[] = []
    try {
      await transact(async (sql) => {
        const until = performance.now() + BATCH_MS
        do answers.push(await attempt(sql, waiting[answers.length]!))
        while (answers.length < waiting.length && performance.now() < until)
      })
    } catch (error) {
      // The database is away, for those that were not yet tried as well.
      for (const { reject } of waiting.splice(0)) reject(error)
      return
    }
    waiting.splice(0, answers.length)
    for (const answer of answers) answer()
  }

  let isBusy = false
  async function commitAll() {
    isBusy = true
    while (waiting.length) {
      await nextTurn()
      await commitSome()
    }
    isBusy = false
  }

  return (work) =>
    new Promise((resolve, reject) => {
      waiting.push({ work, resolve, reject })
      if (!isBusy) void commitAll()
    })
}
