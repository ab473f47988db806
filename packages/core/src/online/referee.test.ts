import { describe, expect, test } from 'vitest'
import { codeOf, RECEIVE } from '../game/input-log'
import { openMatch, verifyMatch, versusRules } from '../match'
import { attackOnce, placeLow } from '../match/testing/matches'
import { membersOf, room, still } from './testing/room'

describe('a room', () => {
  test('makes up a name until one is chosen, and says when one is refused', () => {
    const [network, a, b] = room(2, {}, [{ name: 'Chosen' }])
    expect(membersOf(b, 'name')).toEqual(['Chosen', expect.stringMatching(/^[A-Z][a-z]{3}$/)])
    b.client.setName(' Later ')
    a.client.setName(' ')
    network.run(100)
    expect([membersOf(a, 'name'), a.events]).toEqual([['Chosen', 'Later'], [{ type: 'nameRefused' }]])
  })

  test('makes up the same name for someone who comes back after their place has gone', () => {
    const [network, a, b] = room(2)
    const names = membersOf(a, 'name')
    b.disconnect()
    network.run(31_000)
    expect(membersOf(a, 'name')).toEqual([names[0]])
    b.connect()
    network.run(100)
    expect([membersOf(a, 'name'), new Set(names).size]).toEqual([names, 2])
  })

  test('counts down when two or more players are all ready, and takes no control until then', () => {
    const [network, a] = room(1)
    a.client.setReady(true)
    network.run(100)
    const b = network.addPerson('b')
    network.run(100)
    expect([a.view().status, membersOf(b, 'isReady')]).toEqual(['waiting', [true, false]])
    const seen = []
    a.client.subscribe(() => seen.push(`${a.view().status} ${a.view().countdown}`))
    b.client.setReady(true)
    network.run(1000)
    expect(a.game().act('hardDrop')).toBe(false)
    network.run(2200)
    expect([...new Set(seen)]).toEqual(['waiting 0', 'countdown 3', 'countdown 2', 'countdown 1', 'playing 0'])
    expect([a.game().act('hardDrop'), a.view().round.games[1].act('hardDrop')]).toEqual([true, false])
  })

  test('seats the first four, lets eight more watch, and is then full', () => {
    const [network, ...people] = room(13)
    expect(people[12].view()).toMatchObject({ status: 'closed', closed: 'full' })
    network.begin(people.slice(0, 4))
    expect(people.slice(3, 5).map((person) => person.view().round.seat)).toEqual([3, null])
  })

  test('has a latecomer watch the round, and play the next', () => {
    const [network, a, b] = room(2)
    network.begin()
    placeLow(a.game())
    network.run(500)
    const late = network.addPerson('late')
    network.run(100)
    expect([late.view().round.seat, late.view().round.games[0].snapshot().pieces]).toEqual([null, 1])
    b.game().end()
    network.finish()
    network.begin()
    expect(late.view().round).toMatchObject({ number: 2, seat: 2 })
  })

  test('plays rounds with new seeds until one has won the match, and then a rematch', () => {
    const [network, a, b] = room(2)
    const seeds = new Set()
    for (const loser of [a, b, a]) {
      expect(a.view().round?.result.champion ?? null).toBe(null)
      network.begin()
      seeds.add(a.view().round.seed)
      loser.game().end()
      network.finish()
    }
    expect([seeds.size, a.view().round.result]).toMatchObject([3, { wins: [1, 2], champion: 1 }])
    network.begin()
    expect([a.view().round.number, membersOf(a, 'wins')]).toEqual([1, [0, 0]])
  })

  test('asks the players again after a round, even if they said during it that they were ready', () => {
    const [network, a, b] = room(2)
    network.begin()
    for (const { client } of [a, b]) client.setReady(true)
    b.game().end()
    network.finish()
    expect([a.view().status, membersOf(a, 'isReady')]).toEqual(['over', [false, false]])
  })

  test('gives the round to the one who stays when the other leaves', () => {
    const [network, a, b] = room(2)
    network.begin()
    network.referee.leave(a.connection)
    expect(network.finish()).toMatchObject({ winner: 1, forfeits: [] })
    expect(membersOf(b, 'wins')).toEqual([1])
  })

  test('closes the older connection of a key, and a flooding one, and no other', () => {
    const [network, a, b, c] = room(3)
    const older = a.connection
    a.connect()
    network.begin()
    for (let count = 0; count < 700; count++) b.send({ type: 'ping' })
    network.run(100)
    expect([older, a.connection, b.connection, c.connection].map(({ isClosed }) => !!isClosed)).toEqual([
      true,
      false,
      true,
      false,
    ])
    expect(b.view().closed).toBe('bad-message')
    a.game().end()
    expect(network.finish()).toMatchObject({ places: [2, 3, 1], forfeits: [{ seat: 1, reason: 'flood' }] })
  })
})

describe('a round', () => {
  test('sends an attack at once, and shows the other game a little late', () => {
    const [network, a, b] = room(2)
    network.begin()
    attackOnce(a.game())
    network.run(40)
    expect(b.game().snapshot().garbage.pending).toEqual([{ rows: a.game().snapshot().garbage.sent, ready: false }])
    network.run(1000)
    const [shown, real] = [b.view().round.games[0].snapshot(), a.game().snapshot()]
    expect(shown.rows).toEqual(real.rows)
    expect(real.timeMs - shown.timeMs).toBeLessThan(500)
  })

  test('puts out a player who places 24 pieces within 2 seconds, and not one who takes longer', () => {
    const [network, a, b] = room(2, { rules: { ...versusRules({ width: 24, height: 40 }), gravityMs: null } })
    network.begin()
    for (let count = 0; count < 24; count++) {
      placeLow(a.game())
      network.run(100)
    }
    for (let count = 0; count < 24; count++) {
      placeLow(b.game())
      network.run(80)
    }
    network.run(500)
    expect(network.results[0]).toMatchObject({ winner: 0, forfeits: [{ seat: 1, reason: 'pace' }] })
  })

  test('is a draw after 15 minutes', () => {
    const [network, a] = room(2)
    network.begin()
    network.run(100 - (network.now() % 100))
    for (let ms = 0; ms < 902_000; ms += 500) network.step(500)
    expect(a.view().round.result).toMatchObject({ winner: null, places: [1, 1] })
    expect(verifyMatch(network.results[0].replay, { rules: still }).timeMs).toBe(900_000)
  })

  test('needs no more ticks than dueIn asks for, to send its time every 250 ms', () => {
    const sentAt = []
    const tamper = (message) => (message.type === 'play' && sentAt.push(message.timeMs), message)
    const [network, a] = room(2, {}, [{ tamper }])
    network.begin()
    for (let count = 0; count < 30; count++) network.step(Math.ceil(a.client.dueIn()))
    expect(sentAt.length).toBeGreaterThan(10)
    expect(Math.max(...sentAt.slice(1).map((timeMs, index) => timeMs - sentAt[index]))).toBeLessThanOrEqual(250)
  })
})

describe('the server takes over', () => {
  const takeovers = (person) => person.heard.filter(({ type }) => type === 'takenOver').length

  test('a game that is 5 seconds behind, drops its old inputs, and gives it back', () => {
    const [network, a, b] = room(2)
    network.begin()
    a.game().press('left')
    network.run(500)
    a.stalledUntil = network.now() + 6000
    placeLow(a.game())
    network.run(5900)
    expect(a.view().connection).toBe('slow')
    expect(b.view().round.games[0].snapshot().timeMs).toBeGreaterThan(5500)
    network.run(1500)
    expect([takeovers(a), a.view().isTakenOver, a.view().connection]).toEqual([1, false, 'good'])
    expect([a.game().snapshot().pieces, a.game().press('left') || a.game().act('hardDrop')]).toEqual([0, true])
    expect(network.results).toEqual([])
  })

  test('a game that sits on its garbage, and receives it', () => {
    const withoutGarbage = (inputs) => inputs.filter((input) => codeOf(input) !== RECEIVE)
    const tamper = (message) => (message.inputs ? { ...message, inputs: withoutGarbage(message.inputs) } : message)
    const [network, a, b] = room(2, {}, [{ tamper }])
    network.begin()
    attackOnce(b.game())
    network.run(5500)
    b.game().end()
    const { replay, forfeits } = network.finish()
    expect([takeovers(a), forfeits]).toEqual([1, []])
    expect(openMatch(replay).seats[0].atTime(Infinity).snapshot().garbage.pending).toHaveLength(1)
  })

  test('no game whose connection stalls for less than that with no garbage on its way, and keeps its inputs', () => {
    const [network, a, b] = room(2)
    network.begin()
    a.stalledUntil = network.now() + 4500
    network.run(3000)
    placeLow(a.game())
    network.run(2500)
    expect([takeovers(a), b.view().round.games[0].snapshot().pieces]).toEqual([0, 1])
  })

  test('for someone who is away, who has 30 seconds to come back with their own handling', () => {
    const [network, a, b] = room(2, {}, [{ handling: { dasMs: 0, arrMs: 0 } }])
    network.begin()
    a.disconnect()
    network.run(29_000)
    expect(membersOf(b, 'isAway')).toEqual([true, false])
    a.connect()
    network.run(100)
    a.game().act('rotateCw')
    a.game().press('right')
    network.run(20)
    expect(
      a
        .game()
        .snapshot()
        .active.cells.some(({ x }) => x === 3),
    ).toBe(true)
    expect([a.view().round.seat, network.results]).toEqual([0, []])
    a.disconnect()
    network.run(31_000)
    expect([network.results[0].winner, network.referee.size()]).toEqual([1, 1])
  })
})

test('a client knows within 10 seconds that the server is gone', () => {
  const [network, a] = room(1)
  a.stalledUntil = Infinity
  network.run(9500)
  expect(a.view().connection).toBe('lost')
})
