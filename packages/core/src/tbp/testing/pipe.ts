/** Two connections joined to each other. Messages pass as JSON, a task later, and `log` has all that `front` sent. */
export function pipe() {
  const log = []
  const listeners = []
  const closers = []
  const end = (own) => ({
    send(message) {
      const copy = JSON.parse(JSON.stringify(message))
      if (own === 0) log.push(copy)
      setImmediate(() => listeners[1 - own](copy))
    },
    listen(onMessage, onClose) {
      listeners[own] = onMessage
      closers[own] = onClose
    },
  })
  return { front: end(0), back: end(1), log, closeBack: (cause) => closers[0](cause) }
}
