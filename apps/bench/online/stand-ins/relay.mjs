// Takes the place of the referee: a room that passes each game's messages on, and plays and checks nothing.
export { PROTOCOL_VERSION } from '../../../../packages/core/src/online/limits'

export function createReferee() {
  const connections = new Set()
  let ready = 0
  const leave = (connection) => connections.delete(connection)
  return {
    join: (connection) => connections.add(connection),
    hear(from, message) {
      if (message.type === 'ping') from.send({ type: 'pong', timeMs: null })
      if (message.type === 'play') for (const to of connections) if (to !== from) to.send(message)
      if (message.type === 'ready' && ++ready === 2)
        for (const to of connections) to.send({ type: 'round', timeMs: -3000 })
    },
    drop: leave,
    leave,
    tick() {},
    stop() {},
    seeksStranger: () => false,
    size: () => connections.size,
  }
}
