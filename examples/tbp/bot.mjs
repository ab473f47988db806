// Our bot, speaking the Tetris Bot Protocol on standard input and output: node examples/tbp/bot.mjs
import { serveBot } from '@blocks/core/tbp'
import { readMessages, writeMessage } from './lines.mjs'

await serveBot({
  send: (message) => writeMessage(process.stdout, message),
  listen(onMessage, onClose) {
    readMessages(process.stdin, onMessage).on('close', () => onClose('the input ended'))
    process.stdout.on('error', (error) => onClose(error.message))
  },
})
process.stdin.destroy()
