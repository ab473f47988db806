import { expect, it, onTestFinished, vi } from 'vitest'
import { longGame, shortGame } from './testing/games.mjs'
import { freePort } from './testing/processes.mjs'
import { startProgram } from './testing/program.mjs'
import { join, NO_LIMITS, onEachStore, programForTest, refused, times } from './testing/suite.mjs'

const config = {
  limits: NO_LIMITS,
  boards: { ultra: { mode: 'ultra' }, once: { mode: 'ultra', attempts: 1 }, daily: { mode: 'ultra', period: 'day' } },
}
const statusesOf = (answers) => answers.map(({ status }) => status).sort()

it('does not start with a bad file or without its database, and names the cause', async () => {
  await expect(startProgram({ config: { guests: 1 } })).rejects.toThrow(/ended with 1.*cannot start.*guests/s)
  const env = { DATABASE_URL: `postgres://blocks:secret@127.0.0.1:${await freePort()}/blocks` }
  await expect(startProgram({ env })).rejects.toThrow(/ended with 1(?!.*secret).*DATABASE_URL.*ECONNREFUSED/s)
})

onEachStore((store) => {
  it('counts one run, or one attempt, once when it is sent 100 times at once to two processes', async () => {
    const env = await store.fresh()
    // They also start together, on empty data.
    const programs = await times(2, () => programForTest({ env, config }))
    const player = await join(programs[0])
    const at = (index) => player.on(programs[index % 2])

    const issued = await times(100, (index) => at(index).issue('once'))
    expect(statusesOf(issued)).toEqual([...Array(99).fill(200), 201])
    expect(new Set(issued.map(({ body }) => body.id)).size).toBe(1)

    const sent = await times(100, (index) => at(index).send(issued[0].body))
    expect(sent).toEqual(Array(100).fill({ status: 200, body: { ...sent[0].body, rank: 1 } }))
    expect(await player.table('once')).toMatchObject({ total: 1, entries: [{ runId: issued[0].body.id }] })
    expect(await at(1).issue('once')).toEqual(refused(409, 'no-attempts-left'))

    const run = await player.begin('ultra')
    const rivals = await times(10, (index) => at(index).send(run, shortGame(run, index)))
    expect(statusesOf(rivals)).toEqual([200, ...Array(9).fill(409)])

    await times(2, (index) => programs[index].setClock('2026-03-02T08:00Z'))
    const others = await times(10, (index) => join(programs[index % 2]))
    const firstOfTheDay = await Promise.all(others.map((other) => other.begin('daily')))
    expect(new Set(firstOfTheDay.map(({ seed }) => seed)).size).toBe(1)
  })

  it('finishes the write that it has begun when it is told to stop', async () => {
    const env = { ...(await store.fresh()), LOG_LEVEL: 'info' }
    const program = await programForTest({ env, config })
    const player = await join(program)
    const run = await player.begin('ultra')
    await program.skip(60_000)
    const answer = player.send(run, longGame(run))
    await vi.waitFor(() => expect(program.output()).toContain(`/api/runs/${run.id}`), { timeout: 30_000, interval: 5 })
    expect(await program.stop()).toBe(0)
    expect((await answer).status).toBe(200)
    expect((await player.on(await programForTest({ env, config })).table('ultra')).you.runId).toBe(run.id)
  })

  it('answers 503 while the database is away, and recovers by itself', async () => {
    const env = await store.fresh()
    const program = await programForTest({ env, config })
    const player = await join(program)
    const run = await player.begin('ultra')
    const bringBack = await store.takeAway(env)
    expect(await player.send(run)).toEqual(refused(503, 'unavailable'))
    expect(await program.ask('GET', '/healthz')).toEqual(refused(503, 'unavailable'))
    await bringBack()
    expect(await player.send(run)).toMatchObject({ status: 200, body: { rank: 1 } })
    await expect
      .poll(() => program.ask('GET', '/healthz'), { timeout: 10_000 })
      .toEqual({ status: 200, body: { ok: true } })

    if (!store.redis) return
    await store.redis.stop()
    onTestFinished(store.redis.start)
    expect((await player.play('daily')).rank).toBe(1)
  })
})
