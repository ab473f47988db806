import fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { readEnvironment } from '../config/environment'
import { openDatabase } from '../database/database'
import { createScreen } from '../names/screen'
import { exportTable } from '../owner/csv'
import { onEachStore } from '../testing/suite.mjs'
import { countPlayers, lineOf, linesFrom, rankOf, rerank } from './ranking'

onEachStore((store) => {
  it('ranks, pages and exports as a plain sort does, over keys of every size', async () => {
    const database = await openDatabase(readEnvironment(await store.fresh()), console)
    onTestFinished(database.close)
    const key = fc.oneof(...[3, 300, 70_000, 2 ** 40].map((size) => fc.integer({ min: -size, max: size })))
    const results = fc.sample(fc.tuple(fc.nat(399), key, fc.nat(5)), { seed: 1, numRuns: 600 })
    const bests = new Map()
    const compare = (a, b) => a.sort_key - b.sort_key || a.finished_at - b.finished_at || a.id - b.id

    await database.write(async (sql) => {
      for (const [index, [player, sort_key, time]] of results.entries()) {
        const run = { id: `${1000 + index}`, player_id: `${player}`, sort_key, finished_at: time * 1000 + index }
        const known = bests.get(player)
        if (!known)
          await sql
            .insertInto('players')
            .values({ id: `${player}`, name: 'n', kind: 'guest', created_at: 0 })
            .execute()
        if (!known || compare(run, known) < 0) bests.set(player, run)
        await sql
          .insertInto('runs')
          .values({ ...run, contest_id: 'c', seed: '', issued_at: 0 })
          .execute()
        await rerank(sql, run.player_id, 'c')
      }
    })

    const sql = database.read
    const sorted = [...bests.values()].sort(compare)
    expect(await countPlayers(sql, 'c')).toBe(sorted.length)
    for (const [index, { id, player_id }] of sorted.entries()) {
      expect(await rankOf(sql, 'c', await lineOf(sql, 'c', player_id))).toBe(index + 1)
      if (index % 7 === 0) expect((await linesFrom(sql, 'c', index, 1))[0].run_id).toBe(id)
    }
    const none = { words: [], holdAll: false }
    const rows = (await exportTable(sql, { id: 'c', board: 'b' }, createScreen(none, none)).toArray())
      .join('')
      .trim()
      .split('\r\n')
      .slice(1)
    expect(rows.length).toBeGreaterThan(250)
    expect(rows.map((row) => row.split(',')[6])).toEqual(sorted.map(({ id }) => `"${id}"`))
  })
})
