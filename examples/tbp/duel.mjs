// Plays our bot against any program that speaks the Tetris Bot Protocol, at equal pace and thinking time.
import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { createMatch, versusRules } from '@blocks/core/match'
import { tbpDriver } from '@blocks/core/tbp'
import { readMessages, writeMessage } from './lines.mjs'

const USAGE = 'Usage: node examples/tbp/duel.mjs [--games N] [--ms M] -- COMMAND…'
const PIECE_MS = 333
/** A game that lasts this long is a draw. */
const LONGEST_MS = 10 * 60_000

function readArguments() {
  const options = { games: { type: 'string', default: '10' }, ms: { type: 'string', default: '20' } }
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const [games, ms] = [Number(values.games), Number(values.ms)]
  if (!Number.isInteger(games) || games < 1) throw new Error('--games must be a whole number, 1 or more.')
  if (!Number.isInteger(ms) || ms < 0 || ms > 60_000) throw new Error('--ms must be a whole number from 0 to 60000.')
  if (!positionals.length) throw new Error('Name the program to play against.')
  return { games, ms, command: positionals }
}

function launch(name, [program, ...args], thinkMs) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  // A write to a program that has exited fails, and the exit itself says more.
  child.stdin.on('error', () => {})
  const connection = {
    send: (message) => writeMessage(child.stdin, message),
    listen(onMessage, onClose) {
      readMessages(child.stdout, onMessage)
      child.on('error', (error) => onClose(error.message))
      child.on('close', (code, signal) => onClose(`it exited with ${signal ?? `code ${code}`}`))
    },
  }
  const onForfeit = ({ reason, message }) => console.log(`${name} forfeits (${reason}). ${message}`)
  const driver = tbpDriver(connection, { pieceMs: PIECE_MS, thinkMs, onForfeit })
  function dismiss() {
    driver.quit()
    child.stdin.end()
    // One that does not go by itself is made to.
    setTimeout(() => {
      child.kill('SIGKILL')
      child.stdout.destroy()
    }, 1000).unref()
  }
  return { name, driver, dismiss }
}

async function duel({ games, ms, command }) {
  // The protocol has neither half turns nor SRS+.
  const rules = versusRules({ halfTurns: false, kicks: 'srs' })
  const ours = launch('Blocks', [process.execPath, fileURLToPath(new URL('bot.mjs', import.meta.url))], ms)
  const theirs = launch('The opponent', command, ms)
  const tally = { wins: 0, losses: 0, draws: 0 }
  for (let game = 1; game <= games; game++) {
    // The first seat moves first within a millisecond, so they take turns in it.
    const seats = game % 2 ? [ours, theirs] : [theirs, ours]
    const match = createMatch({ rules, seed: `duel ${game}`, players: seats.map(({ driver }) => ({ driver })) })
    match.start()
    await match.advanceAsync(LONGEST_MS)
    const winner = seats[match.snapshot().winner]
    tally[winner === ours ? 'wins' : winner ? 'losses' : 'draws']++
    const { pieces } = match.games[0].snapshot()
    console.log(`Game ${game}: ${winner ? `${winner.name} wins` : 'A draw'} after ${pieces} pieces`)
  }
  ours.dismiss()
  theirs.dismiss()
  console.log(`wins ${tally.wins}, losses ${tally.losses}, draws ${tally.draws}`)
}

let request
try {
  request = readArguments()
} catch (error) {
  console.error(`${error.message}\n${USAGE}`)
  process.exit(2)
}
await duel(request)
