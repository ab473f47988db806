import { expect, it } from 'vitest'
import { loadRelease } from '../testing/released.mjs'
import { query } from '../testing/stores.mjs'
import { join, onEachStore, playerAt, programForTest, refused } from '../testing/suite.mjs'

onEachStore((store) => {
  it('opens all that 0.1.0 stored: tables, results, tokens, the seed, attempts, bans and rounds', async () => {
    const env = { ...(await store.fresh()), BLOCKS_ADMIN_TOKEN: 'owner' }
    const { config, now, rows, tables, results, round, open, ...players } = await loadRelease(env)
    const program = await programForTest({ env, config, now })
    const [guest, waiting] = [playerAt(program, players.guest), playerAt(program, players.waiting)]
    const admin = (method, path, body) => program.ask(method, `/api/admin${path}`, { token: 'owner', body })
    const siteUser = async (userId, name) => playerAt(program, (await admin('POST', '/players', { userId, name })).body)

    // What a word list flags is held from now on, until it is allowed.
    expect((await admin('PUT', `/players/${players.rude.id}/name`, { nameState: 'allowed' })).body.name).toBe(
      'Fuckface',
    )
    // The bands are counted anew, and the ranks below show that they are right.
    for (const [table, count] of Object.entries(rows).filter(([table]) => table !== 'bands')) {
      expect(count).toBeGreaterThan(0)
      expect(await query(env, `select * from ${table}`), table).toHaveLength(count)
    }
    for (const [board, table] of Object.entries(tables)) expect(await guest.table(board)).toMatchObject(table)
    for (const { id, token, replay, receipt } of results) {
      const player = playerAt(program, { token })
      expect((await player.watch(id)).body.replay).toBe(replay)
      expect((await player.send({ id }, replay)).body).toMatchObject(receipt)
    }
    expect((await program.ask('GET', `/api/rounds/${round.id}`)).body.replay).toBe(round.replay)
    expect(await (await siteUser('7', 'Member')).issue('daily')).toEqual(refused(409, 'no-attempts-left'))
    expect(await (await siteUser('8', 'Banned')).issue('ultra')).toEqual(refused(403, 'banned'))
    expect(await waiting.issue('daily')).toMatchObject({ status: 200, body: open })
    expect((await waiting.play('daily')).rank).toBe(1)
    expect((await (await join(program)).begin('daily')).seed).toBe(open.seed)
  })
})
