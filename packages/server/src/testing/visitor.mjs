import { randomUUID } from 'node:crypto'
import { createRoomClient, PROTOCOL_VERSION } from '@blocks/core/online'
import { Client } from 'colyseus.js'
import { expect, onTestFinished } from 'vitest'

export const askToJoin = (program, request, more) =>
  program.ask('POST', '/api/rooms/join', {
    body: { version: PROTOCOL_VERSION, key: randomUUID(), ...request },
    ...more,
  })

export const say = (socket, message) => socket.sendBytes('m', Buffer.from(JSON.stringify(message)))

/** Someone in a room of a real server, until the test ends. */
export async function visit(program, { key = randomUUID(), ...request } = {}) {
  const { status, body } = await askToJoin(program, { key, ...request })
  expect(status, JSON.stringify(body)).toBe(200)
  const socket = await new Client(program.url).consumeSeatReservation(body)
  const client = createRoomClient({
    now: () => performance.now(),
    send: (message) => say(socket, message),
    memory: request.memory,
  })
  const timer = setInterval(client.tick, 20)
  const visitor = {
    key,
    socket,
    client,
    reservation: body,
    isClosed: false,
    view: client.snapshot,
    game: () => visitor.view().round.games[visitor.view().round.seat],
    members: (field) => visitor.view().room.members.map((member) => member[field]),
    sees: (expected) => expect.poll(visitor.view, { timeout: 20_000 }).toMatchObject(expected),
    isCutOff: () => expect.poll(() => visitor.isClosed, { timeout: 20_000 }).toBe(true),
  }
  socket.onMessage('m', (bytes) => client.hear(JSON.parse(Buffer.from(bytes))))
  socket.onLeave(() => {
    visitor.isClosed = true
    clearInterval(timer)
  })
  onTestFinished(() => {
    clearInterval(timer)
    socket.connection.close()
  })
  await expect.poll(() => visitor.view().status, { timeout: 20_000 }).not.toBe('connecting')
  return visitor
}

/** The same person in the same room again, with what their client remembers. */
export const comeBack = (program, { key, view }, request) =>
  visit(program, { key, room: view().room.name, memory: view().memory, ...request })

/** Gets the players ready, and waits out the countdown. */
export async function begin(...players) {
  for (const { client } of players) client.setReady(true)
  await Promise.all(players.map((player) => player.sees({ status: 'playing' })))
}
