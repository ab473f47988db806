import { expect, it } from 'vitest'
import { OWNER_TOKEN, ownerAt } from '../testing/contest.mjs'
import { dearestGame, record, shortGame } from '../testing/games.mjs'
import { runCommand } from '../testing/program.mjs'
import { loadRelease } from '../testing/released.mjs'
import { query } from '../testing/stores.mjs'
import { join, onEachStore, playerAt, programForSuite, programForTest, refused } from '../testing/suite.mjs'

const DAY_MS = 86_400_000
const daily = { mode: 'ultra', period: 'day' }
const boards = {
  daily,
  ultra: { mode: 'ultra' },
  zen: { mode: 'zen' },
  once: { ...daily, attempts: 1 },
  two: { mode: 'ultra', attempts: 2 },
}

onEachStore((store) => {
  const program = programForSuite(store, { config: { boards } })

  it('hands an open run only to the device that began it, whose result then counts', async () => {
    const player = await join(program)
    const issue = (board, claim) => player.ask('POST', `/api/boards/${board}/runs`, { claim })
    const { body: run } = await issue('once', 'laptop')
    expect(await issue('once', 'laptop')).toMatchObject({ status: 200, body: { id: run.id } })
    for (const claim of ['phone', undefined])
      expect(await issue('once', claim)).toEqual(refused(409, 'no-attempts-left'))
    expect(await player.table('once')).toMatchObject({ player: { openRunId: run.id }, board: { tableId: run.tableId } })
    expect((await player.send(run)).body).toMatchObject({ counted: true, rank: 1 })

    const runs = [await issue('two', 'laptop'), await issue('two', 'phone')]
    expect(runs.map(({ status }) => status)).toEqual([201, 201])
    for (const { body } of runs) expect((await player.send(body)).body.counted).toBe(true)
  })

  it('takes a result for a week: ranked on a board that never ends, and as late on another', async () => {
    const player = await join(program)
    const [forEver, forADay, lost] = [
      await player.begin('ultra'),
      await player.begin('daily'),
      await player.begin('ultra'),
    ]
    await program.skip(7 * DAY_MS - 60_000)
    expect((await player.send(forEver)).body).toMatchObject({ counted: true, reason: null, rank: 1 })
    expect((await player.send(forADay)).body).toMatchObject({ counted: false, reason: 'late', rank: null })
    expect(Date.parse(forEver.expiresAt) - Date.parse(forEver.now)).toBe(7 * DAY_MS)
    await program.skip(60_000)
    expect(await player.send(lost)).toEqual(refused(422, 'run-expired'))
    expect((await player.send(forEver)).body.counted).toBe(true)
  })

  it('shows a guest no replay of a shared seed until its table is final, and then with its name', async () => {
    await program.setClock('2030-03-02T08:00Z')
    const [leader, spare] = [await join(program, 'Leader'), await join(program)]
    const { runId, score } = await leader.play('once')
    await spare.ask('DELETE', `/api/runs/${(await spare.begin('once')).id}`)
    expect(await spare.watch(runId)).toEqual(refused(403, 'replay-closed'))
    expect((await spare.table('once')).replaysOpen).toBe(false)
    await program.setClock('2030-03-03T00:15Z')
    expect((await spare.watch(runId)).body).toMatchObject({ name: 'Leader', score })
  })

  it('refuses a replay that is far longer than its game, however long it has waited', async () => {
    const player = await join(program)
    const run = await player.begin('zen')
    await program.skip(3_600_000)
    const slow = record(run, (game) => {
      for (let tap = 0; tap < 10_000; tap++) {
        game.act(tap % 2 ? 'left' : 'right')
        game.advance(300)
      }
      game.act('hardDrop')
      game.end()
    })
    for (const replay of [dearestGame(run, 20_000), slow])
      expect(await player.send(run, replay)).toEqual(refused(422, 'too-long'))
  })

  it('says when a result will count that its own clock, set back, finds too early', async () => {
    const player = await join(program)
    const run = await player.begin('ultra')
    await program.skip(-30_000)
    const headers = { authorization: `Bearer ${player.token}` }
    const body = JSON.stringify({ replay: shortGame(run) })
    const early = await fetch(`${program.url}/api/runs/${run.id}`, { method: 'POST', headers, body })
    expect([early.status, (await early.json()).error.code]).toEqual([422, 'ahead-of-clock'])
    await program.skip(early.headers.get('retry-after') * 1000)
    expect((await player.send(run)).body.counted).toBe(true)
  })

  it('gives no rank to a run whose board has since changed its rules, zone or period, or has gone', async () => {
    const [env, now] = [await store.fresh(), '2026-03-02T08:00Z']
    const changed = {
      rules: { ...daily, options: { width: 8 } },
      zone: { ...daily, timeZone: 'Asia/Tokyo' },
      period: { ...daily, period: 'week' },
    }
    const ids = [...Object.keys(changed), 'gone']
    const before = await programForTest({
      env,
      now,
      config: { boards: Object.fromEntries(ids.map((id) => [id, daily])) },
    })
    const player = await join(before)
    const runs = await Promise.all(ids.map(player.begin))
    await before.kill()
    const after = player.on(await programForTest({ env, now: '2026-03-02T08:05Z', config: { boards: changed } }))
    for (const run of runs) {
      const answer = await after.send(run)
      expect(answer.body).toMatchObject({ counted: false, rank: null, reason: 'board-changed' })
      expect(await after.send(run)).toEqual(answer)
    }
  })

  it('recounts the ranks that a half-written result has skewed in 0.1.0', async () => {
    const env = await store.fresh()
    const { config, now, tables, guest } = await loadRelease(env)
    await query(env, `update bands set players = players + 2; delete from bests where player_id = '${guest.id}'`)
    const player = playerAt(await programForTest({ env, config, now }), guest)
    for (const [board, { total, you }] of Object.entries(tables))
      expect(await player.table(board)).toMatchObject({ total, you })
  })

  it('prunes, when asked, the old runs that no table shows, and no others', async () => {
    const env = { ...(await store.fresh()), BLOCKS_ADMIN_TOKEN: OWNER_TOKEN }
    const program = await programForTest({ env, now: '2020-01-01T08:00Z' })
    const [player, banned] = [await join(program), await join(program)]
    await banned.play('ultra', 1)
    await ownerAt(program).put(`/bans/${banned.id}`)
    const [beaten, best] = [await player.play('ultra', 3), await player.play('ultra')]
    await program.setClock(Date.now())
    const recent = await player.play('ultra', 5)
    await expect(runCommand(env, ['prune', 'soon'])).rejects.toThrow(/number of days/)
    expect((await runCommand(env, ['prune', '30'])).stdout).toMatch(/Removed 1 run\b/)
    const statuses = await Promise.all(
      [beaten, best, recent].map(async ({ runId }) => (await player.watch(runId)).status),
    )
    expect(statuses).toEqual([404, 200, 200])
    expect(await player.table('ultra')).toMatchObject({ total: 1, you: { runId: best.runId } })
    await ownerAt(program).remove(`/bans/${banned.id}`)
    expect(await banned.table('ultra')).toMatchObject({ total: 2, you: { rank: 2 } })
  })
})
