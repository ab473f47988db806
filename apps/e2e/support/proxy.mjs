import { connect, createServer } from 'node:net'

/** A way to a server on loopback that takes `delayMs` there and back, and that can be cut. */
export async function slowProxy(target, delayMs) {
  const sockets = new Set()
  let isCut = false

  function forward(from, to) {
    sockets.add(from)
    from.setNoDelay(true)
    from.on('data', (data) => setTimeout(() => to.write(data), delayMs / 2))
    from.on('error', () => {})
    from.on('close', () => {
      sockets.delete(from)
      setTimeout(() => to.end(), delayMs / 2)
    })
  }

  const server = createServer((near) => {
    if (isCut) return near.destroy()
    const far = connect(new URL(target).port, '127.0.0.1')
    forward(near, far)
    forward(far, near)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))

  function cut() {
    isCut = true
    for (const socket of sockets) socket.destroy()
  }

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    mend: () => (isCut = false),
    close() {
      cut()
      server.close()
    },
  }
}
