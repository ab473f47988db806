import { lively, placeLow } from '../../match/testing/matches'
import { dice } from '../../replay/testing/players'
import { createReferee, createRoomClient } from '..'

const STEP_MS = 20

/** A referee and its clients on one simulated clock, with links that delay their messages and keep them in order. */
export function createNetwork({ seed = 'net', rules = lively(), firstTo = 2, isQuick = false } = {}) {
  const roll = dice(seed)
  const results = []
  const people = []
  let clock = 0
  let ids = 0
  /** As on a server, the first to come makes the room, under the terms that they remember or else their own. */
  function openRoom(terms) {
    return createReferee({
      name: 'test',
      isQuick,
      firstTo: terms.firstTo,
      rules,
      now: () => clock,
      randomId: () => `${seed}-${ids++}`,
      drawSeed: () => `${seed}-${ids++}`,
      readName: (name) => name.trim() || null,
      onResult: (result) => results.push(result),
    })
  }

  function createLink(person) {
    const queue = []
    return {
      put(deliver) {
        queue.push({ at: clock + roll(person.delayMs / 2, person.delayMs), deliver })
      },
      flush() {
        while (queue.length && queue[0].at <= clock && clock >= person.stalledUntil) queue.shift().deliver()
      },
    }
  }

  /**
   * `tamper` may change each message that the client sends, or give null to hold it back. With `sitsMs`, the client
   * keeps each attack that it hears of from its game for that long.
   */
  function addPerson(key, options = {}) {
    const { delayMs = 0, sitsMs = 0, tamper = (message) => message, name, handling, clockRate = 1 } = options
    const person = { key, delayMs, stalledUntil: 0, frozenUntil: 0, isPlaying: false, heard: [], events: [], actAt: 0 }
    person.connect = () => {
      const memory = person.client?.snapshot().memory ?? undefined
      const referee = (network.referee ??= openRoom(memory ?? { firstTo: options.firstTo ?? firstTo }))
      const [up, down] = [createLink(person), createLink(person)]
      const satOn = []
      function hear(message) {
        person.heard.push(message)
        // A whole round has its garbage in it.
        if (message.type === 'round') satOn.length = 0
        if (sitsMs && message.type === 'attack') satOn.push({ until: clock + sitsMs, message })
        else client.hear(message)
      }
      person.giveIn = () => {
        while (satOn[0]?.until <= clock) client.hear(satOn.shift().message)
      }
      const connection = {
        send(message) {
          const copy = structuredClone(message)
          down.put(() => hear(copy))
        },
        close: () => (connection.isClosed = true),
      }
      const send = (message) => up.put(() => referee.hear(connection, message))
      const client = createRoomClient({
        now: () => 5000.5 + clock * clockRate,
        memory,
        send(message) {
          const changed = tamper(message)
          if (changed) send(changed)
        },
      })
      if (handling) client.setHandling(handling)
      client.on((event) => person.events.push(event))
      Object.assign(person, { up, down, referee, connection, client, send, isConnected: true })
      referee.join(connection, { key, name, memory })
    }
    person.disconnect = () => {
      person.isConnected = false
      network.referee?.drop(person.connection)
    }
    person.leave = () => {
      person.isConnected = false
      network.referee?.leave(person.connection)
    }
    person.member = () => person.view().room?.members.find(({ id }) => id === person.view().you)
    person.view = () => person.client.snapshot()
    person.game = () => person.view().round?.games[person.view().round.seat]
    person.connect()
    people.push(person)
    return person
  }

  function playABit(person) {
    const game = person.game()
    if (!game || !person.isPlaying || clock < person.actAt) return
    person.actAt = clock + roll(150, 500)
    const kind = roll(0, 9)
    if (kind < 7) placeLow(game)
    else if (kind < 8) game.act('hardDrop')
    else game[kind === 8 ? 'press' : 'release'](roll(0, 1) ? 'left' : 'softDrop')
  }

  function step(ms = STEP_MS) {
    clock += ms
    for (const person of people) {
      if (!person.isConnected) continue
      person.up.flush()
      if (clock < person.frozenUntil) continue
      person.down.flush()
      person.giveIn()
      person.client.tick()
      playABit(person)
    }
    if (clock % 100 === 0) network.referee?.tick()
  }

  const network = {
    referee: null,
    results,
    rules,
    roll,
    addPerson,
    step,
    now: () => clock,
    /** The server dies with all that it knew. */
    restart() {
      network.referee = null
      for (const person of people) person.isConnected = false
    },
    run(ms) {
      for (let left = ms; left > 0; left -= STEP_MS) step()
    },
    until(isDone, limitMs = 300_000) {
      for (const end = clock + limitMs; !isDone(); step()) if (clock > end) throw new Error(`Never true: ${isDone}`)
    },
    /** Gets everyone ready, and runs until all are in play. */
    begin(players = people) {
      for (const { client } of players) client.setReady(true)
      network.until(() => players.every((person) => person.view().status === 'playing'))
    },
    /** Runs until the round is over and everyone has heard so. */
    finish() {
      const count = results.length
      network.until(() => results.length > count)
      network.run(1000)
      return results.at(-1)
    },
  }
  return network
}
