import { execFileSync, spawn } from 'node:child_process'
import { chownSync } from 'node:fs'
import pg from 'pg'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { throughPooler } from '../testing/pooler.mjs'
import { ownerOf, startPostgres } from '../testing/postgres.mjs'
import { freePort, watch } from '../testing/processes.mjs'
import { query } from '../testing/stores.mjs'
import { join, NO_LIMITS, programForTest, refused, times } from '../testing/suite.mjs'

let postgres
beforeAll(async () => void (postgres = await startPostgres()), 60_000)
afterAll(() => postgres.close())
const fresh = async () => ({ DATABASE_URL: await postgres.createDatabase() })

it('keeps a result that is sent again after a long stall', { timeout: 120_000 }, async () => {
  const env = await fresh()
  const program = await programForTest({ env })
  const player = await join(program)
  const run = await player.begin('ultra')
  const locker = new pg.Client(env.DATABASE_URL)
  await locker.connect()
  await locker.query('begin; lock table bests in exclusive mode')
  expect(await player.send(run)).toEqual(refused(503, 'unavailable'))
  await locker.end()

  expect(await player.send(run)).toMatchObject({ status: 200, body: { rank: 1 } })
  await program.kill()
  expect(await player.on(await programForTest({ env })).table('ultra')).toMatchObject({
    total: 1,
    you: { runId: run.id },
  })
})

it('says that the database is read-only, on /healthz too, until it no longer is', async () => {
  const env = await fresh()
  const program = await programForTest({ env })
  const player = await join(program)
  const run = await player.begin('ultra')
  const name = new URL(env.DATABASE_URL).pathname.slice(1)
  const outside = { DATABASE_URL: env.DATABASE_URL.replace(name, 'postgres') }
  await query(outside, `alter database ${name} set default_transaction_read_only = on`)
  await query(outside, `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`)

  await expect.poll(() => player.send(run), { timeout: 10_000 }).toEqual(refused(503, 'unavailable', /read-only/))
  expect(await program.ask('GET', '/healthz')).toEqual(refused(503, 'unavailable', /read-only/))
  expect((await player.table('ultra')).total).toBe(0)
  await query(outside, `alter database ${name} reset default_transaction_read_only`)
  await expect.poll(() => player.send(run), { timeout: 10_000 }).toMatchObject({ status: 200 })
  await expect.poll(() => program.ask('GET', '/healthz'), { timeout: 10_000 }).toMatchObject({ status: 200 })
})

it('works through PgBouncer in transaction mode, with two processes that start together', async () => {
  const direct = await fresh()
  const env = { DATABASE_URL: await throughPooler(direct.DATABASE_URL) }
  const programs = await times(2, () => programForTest({ env, config: { limits: NO_LIMITS, online: false } }))
  await programs[1].ask('GET', '/api/boards/daily')
  await times(30, async (index) => (await join(programs[index % 2])).play('daily', index % 9))
  for (const { ask } of programs) expect((await ask('GET', '/api/boards/daily')).body.total).toBe(30)
  expect(await query(direct, `select * from pg_locks where locktype = 'advisory'`)).toEqual([])
})

it('names the cures for a self-signed certificate, and starts with each', { timeout: 120_000 }, async () => {
  const [key, cert] = [`${postgres.folder}/server.key`, `${postgres.folder}/server.crt`]
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost']
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject], {
    stdio: 'ignore',
  })
  const { uid, gid } = ownerOf(postgres.folder)
  if (uid) chownSync(key, uid, gid)
  const plain = await fresh()
  await query(plain, 'alter system set ssl = on')
  await postgres.stop().then(postgres.start)
  const port = await freePort()
  const tls = ['--tls-port', `${port}`, '--tls-cert-file', cert, '--tls-key-file', key, '--tls-auth-clients', 'no']
  const redis = watch(
    spawn('redis-server', ['--bind', '127.0.0.1', '--port', '0', '--save', '', ...tls]),
    /Ready to accept/,
  )
  onTestFinished(() => redis.stop())
  await redis.ready

  const secure = { DATABASE_URL: `${plain.DATABASE_URL}?sslmode=require`, REDIS_URL: `rediss://127.0.0.1:${port}` }
  for (const [name, url] of Object.entries(secure)) {
    const cures = new RegExp(`${name}: .*self-signed.*NODE_EXTRA_CA_CERTS.*sslmode=no-verify`)
    await expect(programForTest({ env: { [name]: url } })).rejects.toThrow(cures)
  }
  const unchecked = Object.entries(secure).map(([name, url]) => [name, `${url.split('?')[0]}?sslmode=no-verify`])
  for (const env of [{ ...secure, NODE_EXTRA_CA_CERTS: cert }, Object.fromEntries(unchecked)]) {
    const program = await programForTest({ env })
    expect((await (await join(program)).play('ultra')).rank).toBeGreaterThan(0)
    await program.kill()
  }
})
