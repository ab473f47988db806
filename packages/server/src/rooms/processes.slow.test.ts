import { once } from 'node:events'
import { createServer } from 'node:net'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { startRedis } from '../testing/redis.mjs'
import { join, programForTest, refused, times } from '../testing/suite.mjs'
import { askToJoin, begin, visit } from '../testing/visitor.mjs'

let redis
beforeAll(async () => void (redis = await startRedis()), 60_000)
afterAll(() => redis?.stop())

const start = (env) => programForTest({ env: { REDIS_URL: redis.url, ...env } })

async function expectToPlayOn(a, b) {
  b.game().end()
  await a.sees({ status: 'over', round: { result: { winner: 0, forfeits: [] } } })
}

it(
  'lets players meet through different processes, and meet again when theirs is killed',
  { timeout: 90_000 },
  async () => {
    await redis.empty()
    const [doomed, other] = await Promise.all([start(), start()])
    const named = [await visit(doomed, { room: 'lunch' }), await visit(other, { room: 'lunch' })]
    const quick = [await visit(doomed), await visit(other)]
    const safe = [await visit(other, { room: 'safe' }), await visit(doomed, { room: 'safe' })]
    await Promise.all([named, quick, safe].map((pair) => begin(...pair)))

    await doomed.kill()
    await Promise.all([...named, ...quick].map((visitor) => visitor.isCutOff()))
    await expectToPlayOn(...safe)
    for (const pair of [named, quick]) {
      const room = pair[0].view().room.name
      const again = await Promise.all(pair.map(({ key }) => visit(other, { room, key })))
      await again[0].sees({ status: 'waiting', room: { name: room, members: { length: 2 } } })
    }
  },
)

it('brings together strangers who are left alone in different processes', async () => {
  await redis.empty()
  const [first, second] = await Promise.all([start(), start()])
  const [older, gone, newer, goneToo] = [
    await visit(first),
    await visit(first),
    await visit(second),
    await visit(second),
  ]
  await Promise.all([gone.socket.leave(), goneToo.socket.leave()])
  await newer.sees({ closed: 'moved' })
  const again = await visit(second, { key: newer.key })
  await again.sees({ room: { name: older.view().room.name, members: { length: 2 } } })
})

it('gives one room to all who ask two processes for a name at once', async () => {
  await redis.empty()
  const programs = await Promise.all([start(), start()])
  const roomsOf = async (room) => {
    const answers = await times(4, (index) => askToJoin(programs[index % 2], { room }))
    return new Set(answers.map(({ body }) => body.room.roomId)).size
  }
  expect(await times(40, (index) => roomsOf(`room ${index}`))).toEqual(Array(40).fill(1))
})

it('sends players to the address that the owner gives a process', async () => {
  await redis.empty()
  const [first, second] = await Promise.all([start({ BLOCKS_ADDRESS: 'https://example.com/one/' }), start()])
  for (const program of [first, second]) {
    expect((await askToJoin(program, { room: 'far' })).body.room.publicAddress).toBe('example.com/one')
  }
})

it(
  'plays on while Redis is away, and lists its rooms again when Redis is back empty',
  { timeout: 90_000 },
  async () => {
    await redis.empty()
    const program = await start()
    const pair = [await visit(program, { room: 'on' }), await visit(program, { room: 'on' })]
    await redis.stop()
    await expect.poll(() => askToJoin(program, {}), { timeout: 20_000 }).toEqual(refused(503, 'unavailable'))
    await begin(...pair)
    await expectToPlayOn(...pair)
    await redis.start()
    await expect.poll(async () => (await askToJoin(program, {})).status, { timeout: 30_000 }).toBe(200)
    await (await visit(program, { room: 'on' })).sees({ room: { members: { length: 3 } } })
  },
)

/** Makes Redis the replica of a leader that never answers. */
async function followSilentLeader() {
  const leader = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
  await once(leader, 'listening')
  onTestFinished(() => void leader.close())
  await redis.command('replicaof', '127.0.0.1', leader.address().port)
}

const TROUBLES = {
  'is out of memory': [
    () => redis.command('config', 'set', 'maxmemory', '1'),
    () => redis.command('config', 'set', 'maxmemory', '0'),
  ],
  'is read-only': [followSilentLeader, () => redis.command('replicaof', 'no', 'one')],
  'is silent': [() => redis.signal('SIGSTOP'), () => redis.signal('SIGCONT')],
}

it.each(Object.keys(TROUBLES))(
  'goes on with boards and rounds while Redis %s, refuses joins, and recovers',
  { timeout: 90_000 },
  async (trouble) => {
    const [begins, ends] = TROUBLES[trouble]
    await redis.empty()
    const program = await start()
    const pair = [await visit(program, { room: 'on' }), await visit(program, { room: 'on' })]
    const leaver = await visit(program, { room: 'left' })
    await begins()
    onTestFinished(ends)
    void leaver.socket.leave()
    for (const room of ['on', 'new', undefined]) {
      expect(await askToJoin(program, { room })).toEqual(refused(503, 'unavailable', /Redis/))
    }
    await begin(...pair)
    await expectToPlayOn(...pair)
    expect((await (await join(program)).play('ultra')).rank).toBe(1)
    const startedMeanwhile = trouble === 'is silent' ? null : await start()

    await ends()
    const other = startedMeanwhile ?? (await start())
    await expect.poll(async () => (await askToJoin(program, {})).status, { timeout: 30_000 }).toBe(200)
    await (await visit(other, { room: 'on' })).sees({ room: { members: { length: 3 } } })
    await (await visit(other, { room: 'left' })).sees({ room: { members: { length: 1 } } })
  },
)
