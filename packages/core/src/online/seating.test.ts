import { describe, expect, test } from 'vitest'
import { membersOf, playRound, room } from './testing/room'

const seatOf = (person) => person.view().round?.seat ?? null
const ready = (...people) => people.forEach(({ client }) => client.setReady(true))

describe('nobody holds a room up', () => {
  test('two who are ready play within 20 seconds, and the idle watch until they ask to play', () => {
    const [network, a, idle, b] = room(3)
    ready(a, b)
    network.run(1000)
    expect([a.view().status, idle.view().waitSeconds]).toEqual(['waiting', 15])
    network.run(19_000)
    expect([a.view().status, [a, idle, b].map(seatOf)]).toEqual(['playing', [0, null, 1]])
    b.game().end()
    network.finish()

    ready(a, b)
    network.run(100)
    expect([a.view().status, idle.member().role]).toEqual(['countdown', 'watcher'])
    idle.client.setWatching(false)
    network.run(100)
    expect(idle.member().role).toBe('player')
  })

  test('the wait ends when fewer than two are ready', () => {
    const [network, a, b] = room(3)
    ready(a, b)
    network.run(5000)
    b.client.setReady(false)
    network.run(60_000)
    expect([a.view().status, a.view().waitSeconds]).toEqual(['waiting', 0])
  })

  test('nobody waits for one who chooses to watch', () => {
    const [network, a, b, c] = room(3)
    ready(a, c)
    b.client.setWatching(true)
    network.run(100)
    expect([b.view().status, seatOf(b)]).toEqual(['countdown', null])
  })

  test('two at the back of the queue get past all who are idle, and keep their seats', () => {
    const [network, ...people] = room(12)
    playRound(network, people.slice(10))
    expect(people.slice(10).map((person) => person.member().role)).toEqual(['player', 'player'])
  })

  test('a quick match lets an idle stranger go, and looks for another', () => {
    const [network, idle, eager] = room(2, { isQuick: true })
    ready(eager)
    network.run(14_000)
    expect([idle.view().closed, network.referee.seeksStranger()]).toEqual([null, false])
    network.run(2000)
    expect([idle.view().closed, network.referee.seeksStranger(), eager.member().isReady]).toEqual(['idle', true, true])
  })
})

describe('after a match, those who wait get the seats of', () => {
  const playersIn = (people) => people.flatMap((person, index) => (person.member().role === 'player' ? [index] : []))

  test('all the losers, and the one who still waits is next', () => {
    const [network, ...people] = room(8, { firstTo: 1 })
    const inOrder = (...indexes) => indexes.map((index) => people[index])
    playRound(network, inOrder(1, 0, 2, 3))
    expect(playersIn(people)).toEqual([1, 4, 5, 6])
    playRound(network, inOrder(5, 1, 4, 6))
    expect(playersIn(people)).toEqual([0, 2, 5, 7])
  })

  test('the worst placed, and not before the match is decided', () => {
    const [network, a, b, c, d, e] = room(5)
    playRound(network, [d, c, b, a])
    expect(playersIn([a, b, c, d, e])).toEqual([0, 1, 2, 3])
    playRound(network, [d, c, a, b])
    expect(playersIn([a, b, c, d, e])).toEqual([0, 2, 3, 4])
  })
})

describe('the score', () => {
  test.each([0, 1])('of a result stays when the player in seat %i leaves, and another comes', (leaver) => {
    const [network, ...pair] = room(2)
    const [a, b] = pair
    for (const players of [pair, [b, a], pair]) playRound(network, players)
    pair[leaver].leave()
    network.addPerson('newcomer')
    network.run(100)
    expect(pair[1 - leaver].view().round.result).toMatchObject({ wins: [2, 1], champion: 0 })
  })

  test('and the seat are there for one who comes back after their place has gone', () => {
    const [network, a, b] = room(2)
    playRound(network, [a, b])
    a.disconnect()
    network.run(34_000)
    a.connect()
    network.run(100)
    expect([seatOf(a), a.member().wins, membersOf(b, 'id').length]).toEqual([0, 1, 2])
    expect(playRound(network, [a, b]).champion).toBe(seatOf(a))
  })

  test('is not brought to a new opponent', () => {
    const [network, a, b] = room(2)
    playRound(network, [a, b])
    b.leave()
    const c = network.addPerson('c')
    network.run(100)
    expect([c.view().status, membersOf(c, 'wins')]).toEqual(['waiting', [0, 0]])
    expect(playRound(network, [a, c])).toMatchObject({ wins: [1, 0], champion: null })
  })

  test('and the terms come back after a restart, whoever is the first to return', () => {
    const [network, host, guest] = room(2, {}, [{ firstTo: 5 }])
    playRound(network, [host, guest])
    network.restart()
    for (const person of [guest, host]) person.connect()
    network.run(100)
    for (const person of [guest, host]) {
      expect(person.view()).toMatchObject({ isAfresh: false, room: { firstTo: 5, nextRound: 2 } })
    }
    expect([host.member().wins, guest.member().wins]).toEqual([1, 0])
  })

  test('does not come back when the players remember it differently, and both are told', () => {
    const [network, a, b] = room(2, { firstTo: 5 })
    playRound(network, [a, b])
    network.begin()
    b.game().end()
    network.run(20)
    b.disconnect()
    network.finish()
    network.restart()
    for (const person of [a, b]) person.connect()
    network.run(100)
    expect([a.view().isAfresh, b.view().isAfresh, membersOf(a, 'wins')]).toEqual([true, true, [0, 0]])
  })

  test('is said to be gone when a stranger has made the room anew under other terms', () => {
    const [network, a, b] = room(2, { firstTo: 5 })
    playRound(network, [a, b])
    network.restart()
    network.addPerson('stranger', { firstTo: 1 })
    a.connect()
    network.run(100)
    expect(a.view()).toMatchObject({ isAfresh: true, room: { firstTo: 1 } })
  })

  test('keeps a quick match for its other player for a while after a restart', () => {
    const [network, a, b] = room(2, { isQuick: true })
    playRound(network, [a, b])
    network.restart()
    a.connect()
    network.run(9000)
    expect(network.referee.seeksStranger()).toBe(false)
    network.run(2000)
    expect(network.referee.seeksStranger()).toBe(true)
    network.addPerson('stranger')
    b.connect()
    network.run(100)
    expect(b.view().closed).toBe('moved')
  })
})

test('like names are told apart, in the room and in its rounds', () => {
  const [network, a, b, c] = room(3, {}, [{ name: 'Kim' }, { name: 'kim' }, { name: 'Kim' }])
  b.connect()
  network.begin()
  expect([membersOf(a, 'name'), c.view().ownName]).toEqual([['Kim', 'kim (2)', 'Kim (3)'], 'Kim'])
  expect(a.view().round.seats.map(({ name }) => name)).toEqual(membersOf(a, 'name'))
})
