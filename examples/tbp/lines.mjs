import { createInterface } from 'node:readline'

/** Calls back with each line of a stream that is JSON. A program may print other things, and those are skipped. */
export function readMessages(input, onMessage) {
  return createInterface({ input }).on('line', (line) => {
    let message
    try {
      message = JSON.parse(line)
    } catch {
      return
    }
    onMessage(message)
  })
}

export const writeMessage = (output, message) => output.write(`${JSON.stringify(message)}\n`)
