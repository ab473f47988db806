import { verifyMatch, versusRules } from '@blocks/core/match'
import { describe, expect, it, onTestFinished } from 'vitest'
import { openSqlite } from '../testing/stores.mjs'
import { onEachStore, programForSuite, programForTest, refused } from '../testing/suite.mjs'
import { askToJoin, begin, comeBack, say, visit } from '../testing/visitor.mjs'

const DAY_MS = 86_400_000

onEachStore((store) => {
  const program = programForSuite(store, { config: { origins: ['https://example.com'] } })

  it('plays a round in a named room under the first comer’s options, and keeps its replay for 30 days', async () => {
    const env = await store.fresh()
    const own = await programForTest({ env })
    const a = await visit(own, { room: 'Lunch ', name: 'First', firstTo: 1, options: { width: 4, height: 30 } })
    const b = await visit(own, { room: 'ｌｕｎｃｈ', firstTo: 5, options: { width: 12 } })
    await b.sees({ room: { name: 'lunch', firstTo: 1, rules: { width: 4 }, members: [{ name: 'First' }, {}] } })
    await begin(a, b)
    a.game().act('hardDrop')
    await expect.poll(() => b.view().round.games[0].snapshot().pieces, { timeout: 20_000 }).toBe(1)
    b.game().end()
    await b.sees({ status: 'over', round: { result: { champion: 0 } } })

    const { id, replay } = b.view().round.result
    expect(verifyMatch(replay, { rules: versusRules({ width: 4, height: 30 }) }).winner).toBe(0)
    expect(await own.ask('GET', `/api/rounds/${id}`)).toEqual({ status: 200, body: { replay } })
    await own.stop()
    await a.sees({ closed: 'stopping' })

    const later = await programForTest({ env })
    await later.skip(29 * DAY_MS)
    expect((await later.ask('GET', `/api/rounds/${id}`)).body).toEqual({ replay })
    await later.skip(2 * DAY_MS)
    expect(await later.ask('GET', `/api/rounds/${id}`)).toEqual(refused(404, 'no-such-round'))
  })

  it('gives a seat back to its key after a drop, and lets a latecomer watch', async () => {
    const [a, b] = [await visit(program, { room: 'back' }), await visit(program, { room: 'back' })]
    await begin(a, b)
    a.game().act('hardDrop')
    await expect.poll(() => b.view().round.games[0].snapshot().pieces, { timeout: 20_000 }).toBe(1)
    a.socket.leave(false)
    await b.sees({ room: { members: [{ isAway: true }, {}] } })
    const [again, late] = [await visit(program, { room: 'back', key: a.key }), await visit(program, { room: 'back' })]
    await again.sees({ status: 'playing', round: { seat: 0 } })
    await late.sees({ status: 'playing', round: { seat: null } })
    expect([again.game().snapshot().pieces, again.game().act('hardDrop')]).toEqual([1, true])

    const third = await visit(program, { room: 'back', key: a.key })
    await again.sees({ closed: 'replaced' })
    third.socket.leave()
    await late.sees({ status: 'over', round: { result: { winner: 1 } }, room: { members: { length: 2 } } })
  })

  it('pairs strangers two by two, and leads a player back by the room’s name', async () => {
    const visitors = await Promise.all([1, 2, 3, 4].map(() => visit(program, { options: { width: 4 } })))
    for (const each of visitors)
      await each.sees({ room: { isQuick: true, rules: { width: 10 }, members: { length: 2 } } })
    const [first] = visitors
    const { name } = first.view().room
    const again = await visit(program, { room: name, key: first.key })
    await again.sees({ you: first.view().you, room: { name, members: { length: 2 } } })

    // Whoever is left alone is offered to the next stranger.
    await again.socket.leave()
    const partner = visitors.find((each) => each !== first && each.view().room.name === name)
    await partner.sees({ room: { members: { length: 1 } } })
    await (await visit(program)).sees({ room: { name } })
  })

  it('brings together two strangers who are each left alone', async () => {
    const own = await programForTest({ env: await store.fresh() })
    const [older, gone, newer, goneToo] = [await visit(own), await visit(own), await visit(own), await visit(own)]
    await Promise.all([gone.socket.leave(), goneToo.socket.leave()])
    await newer.sees({ closed: 'moved' })
    const again = await visit(own, { key: newer.key })
    await again.sees({ room: { name: older.view().room.name, isQuick: true, members: { length: 2 } } })
  })

  it('keeps a round that ends while the database is away', async () => {
    const env = await store.fresh()
    const own = await programForTest({ env })
    const [a, b] = [await visit(own, { room: 'away' }), await visit(own, { room: 'away' })]
    const bringBack = await store.takeAway(env)
    await begin(a, b)
    b.game().end()
    await b.sees({ status: 'over' })
    const { id, replay } = b.view().round.result
    expect((await own.ask('GET', `/api/rounds/${id}`)).body).toEqual({ replay })
    // This write waits behind the round's, so that one has failed too.
    expect(await own.ask('POST', '/api/players', { body: { name: 'A' } })).toEqual(refused(503, 'unavailable'))
    await bringBack()
    expect(await own.stop()).toBe(0)
    expect((await (await programForTest({ env })).ask('GET', `/api/rounds/${id}`)).body).toEqual({ replay })
  })

  it('tells the thirteenth that the room is full', async () => {
    await Promise.all(Array.from({ length: 12 }, () => visit(program, { room: 'crowd' })))
    const last = await visit(program, { room: 'crowd' })
    await last.sees({ closed: 'full' })
    await last.isCutOff()
  })

  describe('a bad message closes that connection alone', () => {
    const frame =
      (...bytes) =>
      (socket) =>
        socket.connection.send(Uint8Array.from(bytes))
    it.each([
      ['an unknown message', (socket) => say(socket, { type: 'chat' })],
      ['an unknown type', (socket) => socket.sendBytes('other', Buffer.from('{}'))],
      ['an empty frame', frame()],
      ['a type of 4 GB', frame(17, 0xdb, 0xff, 0xff, 0xff, 0xff)],
      ['lists that claim millions of items', frame(13, 0xa1, 0x6d, 0xdd, 1, 0, 0, 0, 0xdd, 1, 0, 0, 0)],
      ['a message that is cut off', (socket) => socket.sendBytes('m', Buffer.from('{"type":'))],
      ['a message over 4 kB', (socket) => say(socket, { type: 'name', name: 'x'.repeat(5000) })],
      ['a flood', (socket) => Array.from({ length: 2000 }, () => say(socket, { type: 'resume' }))],
    ])('%s', async (room, send) => {
      const [bad, good] = [await visit(program, { room }), await visit(program, { room })]
      send(bad.socket)
      await bad.isCutOff()
      await good.sees({ room: { members: { length: 1 } } })
      good.client.setName('Still here')
      await expect.poll(() => good.members('name'), { timeout: 20_000 }).toContain('Still here')
    })
  })

  it.each([
    [{ version: 0 }, refused(409, 'version', /This page has an older/)],
    [{ version: 99, key: null }, refused(409, 'version', /The server has an older/)],
    [{ key: 'short' }, refused(400, 'bad-request', /key/)],
    [{ room: ' ' }, refused(400, 'bad-request', /room.*1 to 64/)],
    [{ room: 'a', firstTo: 0 }, refused(400, 'bad-request', /firstTo/)],
    [{ room: 'a', options: { width: 99 } }, refused(400, 'bad-request', /width.*4 to 24/)],
  ])('refuses to join with %j', async (request, answer) => {
    expect(await askToJoin(program, request)).toEqual(answer)
  })

  it('has no way in but its own route, which checks the origin', async () => {
    const headers = { origin: 'https://other.example' }
    expect(await askToJoin(program, {}, { headers })).toEqual(refused(403, 'origin-refused'))
    expect((await program.ask('POST', '/matchmake/joinOrCreate/quick', { body: {} })).status).toBe(404)
  })
})

it('after a restart, has a quick match look on, and gives a room its score and rules back', async () => {
  const before = await programForTest()
  const lone = await visit(before)
  const host = await visit(before, { room: 'again', firstTo: 3, options: { width: 6 } })
  const guest = await visit(before, { room: 'again' })
  await begin(host, guest)
  guest.game().end()
  await Promise.all([host, guest].map((each) => each.sees({ status: 'over', room: { nextRound: 2 } })))
  await before.kill()

  const after = await programForTest()
  const looking = await comeBack(after, lone)
  await (await visit(after)).sees({ room: { name: looking.view().room.name, isQuick: true, members: { length: 2 } } })
  const back = [await comeBack(after, guest), await comeBack(after, host)]
  for (const each of back) {
    await each.sees({
      isAfresh: false,
      room: { firstTo: 3, rules: { width: 6 }, nextRound: 2, members: { length: 2 } },
    })
  }
  expect(back.map(({ view }) => view().room.members.find(({ id }) => id === view().you).wins)).toEqual([0, 1])
})

it('keeps the rooms of one SQLite folder in one process, and in the other once that has died', async () => {
  const store = await openSqlite()
  onTestFinished(store.close)
  const env = await store.fresh()
  const [first, second] = [await programForTest({ env }), await programForTest({ env })]
  await visit(first, { room: 'lunch' })
  expect(await askToJoin(second, { room: 'lunch' })).toEqual(refused(503, 'unavailable', /Another process/))
  expect(second.output()).toContain('REDIS_URL')
  await first.kill()
  await visit(second, { room: 'lunch' })
})

it('has no more rooms than its limit, and frees one that everyone has left', async () => {
  const program = await programForTest({ config: { limits: { rooms: 1 } } })
  const a = await visit(program, { room: 'one' })
  expect(await askToJoin(program, { room: 'two' })).toEqual(refused(503, 'unavailable', /no room/))
  await a.socket.leave()
  await expect.poll(async () => (await askToJoin(program, { room: 'two' })).status, { timeout: 20_000 }).toBe(200)
})

it('lets one address open no more than half of the rooms', async () => {
  const program = await programForTest({ config: { limits: { rooms: 4 } } })
  const from = (address, room) => askToJoin(program, { room }, { headers: { 'x-forwarded-for': address } })
  for (const room of ['one', 'two']) expect((await from('192.0.2.1', room)).status).toBe(200)
  expect(await from('192.0.2.1', 'three')).toEqual(refused(429, 'too-many', /rooms/))
  expect((await from('192.0.2.2', 'three')).status).toBe(200)
  expect((await from('192.0.2.1', 'three')).status).toBe(200)
})

it('has no rooms when online play is turned off', async () => {
  const program = await programForTest({ config: { online: false } })
  expect(await askToJoin(program, {})).toEqual(refused(404, 'not-found'))
})
