import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createNetwork } from './testing/network'
import { still } from './testing/room'

const STEP_MS = 500
const tempers = fc.array(fc.constantFrom('eager', 'idle', 'watcher', 'fickle'), { maxLength: 7 })

/** A room of people who want to play, do nothing, only watch, or do anything. At least two want to play. */
function gather(seed, others, firstTo) {
  const network = createNetwork({ seed, rules: still, firstTo })
  const { roll } = network
  const all = [...others]
  for (const eager of ['eager', 'eager']) all.splice(roll(0, all.length), 0, eager)
  const people = all.map((temper, index) =>
    Object.assign(network.addPerson(`key ${index}`, { delayMs: roll(0, 200), name: 'Kim' }), { temper }),
  )

  function act(person) {
    const { status, round } = person.view()
    const member = person.member()
    if (!person.isConnected || !member) return
    const isBetween = status === 'waiting' || status === 'over'
    if (status === 'playing' && round.seat !== null && roll(0, 2) === 0) person.game().end()
    if (person.temper === 'eager' && isBetween) person.client.setReady(true)
    if (person.temper === 'watcher') person.client.setWatching(true)
    if (person.temper === 'fickle' && roll(0, 5) === 0) {
      person.client[roll(0, 1) ? 'setReady' : 'setWatching'](roll(0, 1) === 1)
    }
  }
  function step() {
    people.forEach(act)
    for (let ms = 0; ms < STEP_MS; ms += 100) network.step(100)
  }
  return { network, people, step }
}

/** Follows what one person is shown. A result stays as the server gave it, and wins are not lost in silence. */
function watchScreen(person, results, seen) {
  let known = null
  return () => {
    const { round, room, memory, isAfresh, status } = person.view()
    if (!person.isConnected || !room) return
    if (round?.result) {
      const { id, wins, winner } = round.result
      expect(round.result).toEqual(results.find((result) => result.id === id))
      expect(wins).toEqual(round.seats.map((seat, index) => seat.wins + (index === winner ? 1 : 0)))
    }
    expect(new Set(room.members.map(({ name }) => name)).size).toBe(room.members.length)

    const { score } = memory
    if (known && score?.id === known.id) {
      expect(score.wins[score.own]).toBeGreaterThanOrEqual(known.wins)
      if (known.wins && known.referee !== person.referee) seen.restored++
    } else if (known?.wins && known.referee !== person.referee && status === 'waiting') expect(isAfresh).toBe(true)
    known = score && { id: score.id, wins: score.wins[score.own], referee: person.referee }
  }
}

test('among idle members, watchers, leavers and restarts, all who want to play get to, and no result changes', () => {
  const seen = { restored: 0, crowds: 0 }
  const property = fc.property(
    fc.nat().map(String),
    tempers,
    fc.integer({ min: 1, max: 3 }),
    (seed, others, firstTo) => {
      const { network, people, step } = gather(seed, others, firstTo)
      const { roll, results } = network
      const screens = people.map((person) => watchScreen(person, results, seen))
      const look = () => screens.forEach((screen) => screen())

      for (let count = 0; count < 150; count++) {
        const person = people[roll(0, people.length - 1)]
        const trouble = roll(0, 59)
        if (trouble === 0) network.restart()
        else if (!person.isConnected) person.connect()
        else if (trouble < 3) person.leave()
        else if (trouble < 5) person.disconnect()
        step()
        look()
      }

      for (const person of people) if (!person.isConnected) person.connect()
      const waiting = new Set(people.filter(({ temper }) => temper === 'eager'))
      if (waiting.size > 4) seen.crowds++
      const [startedAt, before] = [network.now(), results.length]
      let playedAt = startedAt
      while (waiting.size) {
        step()
        look()
        for (const person of people) {
          const { status, round } = person.view()
          if (status !== 'playing') continue
          playedAt = network.now()
          if (round.seat !== null) waiting.delete(person)
        }
        // Two seconds are for the network, and for people to see the result and press Ready.
        expect(network.now() - playedAt).toBeLessThanOrEqual(20_000 + 2000)
        expect(results.length - before).toBeLessThan(60)
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 40 })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(1)
})
