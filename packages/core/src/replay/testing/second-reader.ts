import { readFileSync } from 'node:fs'
import { createGame } from '../..'

// A reader that follows docs/replay-format.md and shares no code with the real one. It takes its lists from that page.

const manual = readFileSync(new URL('../../../../../docs/replay-format.md', import.meta.url), 'utf8')
const listUnder = (heading) => manual.split(`# ${heading}\n`)[1].split('```')[1].trim().split(/\s+/).slice(1)
const digits = listUnder('Digits').join('')
const words = listUnder('Words').map((word) => (/^(null|false|true)$/.test(word) ? JSON.parse(word) : word))
const actions = listUnder('Actions')
const handlingFields = listUnder('Fields of handling')

export function readByTheManual(replay) {
  const [, sealed, body, checksum] = /^(blocks1-(.*))([0-9a-f]{8})$/.exec(replay)
  let hash = 2166136261n
  for (const byte of Buffer.from(sealed)) hash = ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n
  if (hash !== BigInt(`0x${checksum}`)) throw new Error('The checksum is wrong.')

  let at = 0
  const digit = () => digits.indexOf(body[at++])
  const number = (first = digit()) => (first < 32 ? first : first - 32 + 32 * number())
  const times = (length, read) => Array.from({ length }, () => read())
  const text = () => String.fromCharCode(...times(number(), number))
  function value() {
    const head = number()
    const size = Math.floor(head / 8)
    const fields = () => Object.fromEntries(times(size, () => [value(), value()]))
    return [() => size, () => -size, () => words[size], text, () => times(size, value), fields][head % 8]()
  }

  const setup = { seed: text(), board: text(), queue: text(), rules: value(), handling: value() }
  const game = createGame(setup)
  const down = new Set()
  for (;;) {
    const pair = digit() * 64 + digit()
    const slot = pair >> 9
    const code = slot === 7 ? digit() : slot + (down.has(slot) ? 16 : 0)
    game.advance((pair & 511) === 511 ? 511 + number() : pair & 511)
    if (code === 63) break
    if (code < 48) game[['press', 'release', 'act'][code >> 4]](actions[code & 15])
    else if (code < 52) game[['start', 'pause', 'resume', 'end'][code - 48]]()
    else {
      const argument = number()
      const [amount, choice] = [argument >> 5, argument & 31]
      if (code === 53) game.receive({ rows: amount, hole: choice })
      if (code === 54) game.charge(actions[choice], amount)
      if (code === 54) down.add(choice)
      if (code === 55) game.setHandling(Object.assign(setup.handling, { [handlingFields[choice]]: amount }))
    }
    if (code < 16) down.add(code)
    else if (code < 32) down.delete(code - 16)
    else if (code === 49) down.clear()
  }
  return { game, microseconds: number(), unread: body.slice(at) }
}
