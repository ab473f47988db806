import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { fromServer } from '../server/dependencies.mjs'
import { PROTOCOL_VERSION } from './record.mjs'

const { Client } = fromServer('colyseus.js')

const PING_EVERY_MS = 1000

const say = (socket, message) => socket.sendBytes('m', Buffer.from(JSON.stringify(message)))

async function join(url, room) {
  const body = JSON.stringify({ version: PROTOCOL_VERSION, key: randomUUID(), room })
  const response = await fetch(`${url}/api/rooms/join`, { method: 'POST', body })
  assert.equal(response.status, 200)
  const socket = await new Client(url).consumeSeatReservation(await response.json())
  const player = { socket, hear() {} }
  socket.onMessage('m', (bytes) => player.hear(JSON.parse(Buffer.from(bytes))))
  return player
}

const joinTwo = async (url, room) => [await join(url, room), await join(url, room)]

/** Two players start a round in a new room and leave it, which ends the round and has its replay kept. */
export async function openAndClose(url, room) {
  const players = await joinTwo(url, room)
  const started = new Promise((resolve) => (players[0].hear = ({ type }) => type === 'round' && resolve()))
  for (const { socket } of players) say(socket, { type: 'ready', isReady: true })
  await started
  await Promise.all(players.map(({ socket }) => socket.leave()))
}

/**
 * Seats two players who send a recorded duel. Call `tick` often. A message waits for its time and, if the room referees,
 * for the attacks that came before it in the recording. `delays` gets the time from each attack's sending to its arrival.
 */
export async function openDuel(url, room, { scripts }, { relay, delays }) {
  const sentAt = []
  const duel = { result: null, takeovers: 0, messages: 0 }
  const players = (await joinTwo(url, room)).map((player, seat) =>
    Object.assign(player, { script: scripts[seat], next: 0, attacks: 0, startsAt: Infinity, pingAt: 0 }),
  )
  players.forEach((player, seat) => {
    player.hear = (message) => {
      if (message.type === 'round') player.startsAt = Math.min(player.startsAt, performance.now() - message.timeMs)
      if (message.type === 'takenOver') duel.takeovers++
      if (message.type === 'result') duel.result = message.result
      if (message.type !== 'attack') return
      if (message.to === seat) delays.push(performance.now() - sentAt[player.attacks])
      player.attacks++
    }
  })

  function send({ socket }, message) {
    duel.messages++
    say(socket, message)
  }

  function play(player, now) {
    for (; player.next < player.script.length; player.next++) {
      const { message, before, after } = player.script[player.next]
      if (player.startsAt + message.timeMs > now || (!relay && player.attacks < before)) break
      for (let attack = before; attack < after; attack++) sentAt[attack] = performance.now()
      send(player, message)
    }
    if (now < player.pingAt) return
    player.pingAt = now + PING_EVERY_MS
    send(player, { type: 'ping' })
  }

  return Object.assign(duel, {
    start: () => players.forEach((player) => send(player, { type: 'ready', isReady: true })),
    tick: (now) => players.forEach((player) => play(player, now)),
    leave: () => Promise.all(players.map(({ socket }) => socket.leave())),
  })
}
