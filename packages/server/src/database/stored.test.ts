import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import Libsql from 'libsql'
import pg from 'pg'
import { expect, it, onTestFinished } from 'vitest'
import { MAIN, startProgram } from '../testing/program.mjs'
import { openSqlite } from '../testing/stores.mjs'
import { join, onEachStore, playerAt, programForTest, refused } from '../testing/suite.mjs'
import expected from './fixtures/format-1.json'

const dump = readFileSync(new URL('fixtures/format-1.sql', import.meta.url), 'utf8')

async function load({ DATABASE_URL, BLOCKS_DATA }, statements) {
  if (BLOCKS_DATA) {
    mkdirSync(BLOCKS_DATA)
    return new Libsql(`${BLOCKS_DATA}/blocks.sqlite`).exec(statements)
  }
  const client = new pg.Client(DATABASE_URL)
  await client.connect()
  await client.query(statements)
  await client.end()
}

onEachStore((store) => {
  it('opens the data of format 1 whole: tables, tokens, replays, the seed, attempts and bans', async () => {
    const env = { ...(await store.fresh()), BLOCKS_ADMIN_TOKEN: 'owner' }
    await load(env, dump)
    const program = await programForTest({ env, config: expected.config, now: expected.now })
    const [guest, waiting] = [playerAt(program, expected.guest), playerAt(program, expected.waiting)]
    const siteUser = async (userId) =>
      playerAt(
        program,
        (await program.ask('POST', '/api/admin/players', { token: 'owner', body: { userId, name: 'Member' } })).body,
      )

    for (const [board, table] of Object.entries(expected.tables)) expect(await guest.table(board)).toMatchObject(table)
    expect(await (await siteUser('7')).issue('daily')).toEqual(refused(409, 'no-attempts-left'))
    expect(await (await siteUser('8')).issue('ultra')).toEqual(refused(403, 'banned'))
    expect(await waiting.issue('daily')).toMatchObject({ status: 200, body: expected.open })
    expect((await waiting.play('daily', 1)).rank).toBe(2)
    expect((await (await join(program)).begin('daily')).seed).toBe(expected.open.seed)
    await program.skip(86_400_000)
    expect((await guest.watch(expected.best.id)).body.replay).toBe(expected.best.replay)
  })

  it('removes a run that was never finished after two weeks, and nothing else', async () => {
    const env = await store.fresh()
    await load(env, dump)
    const program = await programForTest({ env, config: expected.config, now: '2026-03-16T09:00Z' })
    const watch = (id) => playerAt(program, expected.waiting).watch(id)
    await expect.poll(() => watch(expected.open.id), { timeout: 30_000 }).toEqual(refused(404, 'no-such-run'))
    expect((await watch(expected.best.id)).status).toBe(200)
  })

  it('starts a new table when a board’s rules change, and keeps those of the past', async () => {
    const env = await store.fresh()
    await load(env, dump)
    const { daily } = expected.config.boards
    const config = { boards: { daily: { ...daily, mode: 'sprint' } } }
    const program = await programForTest({ env, config, now: expected.now })
    const guest = playerAt(program, expected.guest)
    expect(await guest.table('daily')).toMatchObject({ total: 0, board: { race: true } })
    await program.skip(86_400_000)
    expect(await guest.table('daily?period=previous')).toMatchObject({
      ...expected.tables.daily,
      board: { race: false },
    })
  })

  it('does not start on the data of a newer version', async () => {
    const env = await store.fresh()
    await load(env, `${dump} insert into kysely_migration values ('999-later', '2030-01-01T00:00:00.000Z');`)
    await expect(startProgram({ env })).rejects.toThrow(/newer version/)
  })
})

it('makes a backup of a running server, which another opens, and which holds no token', async () => {
  const store = await openSqlite()
  onTestFinished(store.close)
  const [env, copy] = [await store.fresh(), await store.fresh()]
  const player = await join(await programForTest({ env }))
  const { runId } = await player.play('ultra')
  mkdirSync(copy.BLOCKS_DATA)
  const file = `${copy.BLOCKS_DATA}/blocks.sqlite`
  const backUp = () => promisify(execFile)(process.execPath, [MAIN, 'backup', file], { env })
  await backUp()
  await expect(backUp()).rejects.toThrow(/exists already/)
  expect([runId, player.token].map((text) => readFileSync(file).includes(text))).toEqual([true, false])
  expect((await player.on(await programForTest({ env: copy })).table('ultra')).you.runId).toBe(runId)
})
