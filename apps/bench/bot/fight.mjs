// How well the bot fights, on seeds that tuning never uses: node bot/fight.mjs [attack|planner|levels] [games] [levels…]
import { createGame } from '@blocks/core'
import { botDriver, suggest } from '@blocks/core/bot'
import { createMatch, versusRules } from '@blocks/core/match'
import { figure, heading, line, verdict } from '../report.mjs'
import { plannerDriver, suggestByPlanner } from './planner.mjs'

const PIECES = 1000
const BUDGETS = [
  { nodes: 2500, cpuMs: 2, target: 0.62 },
  { nodes: 25_000, cpuMs: 20, target: 0.73 },
]

/** A match that lasts this long counts as not won. */
const LONGEST_MS = 20 * 60_000

function playAlone(choose, games) {
  const totals = { pieces: 0, attack: 0, spins: 0 }
  const start = process.cpuUsage()
  for (let index = 0; index < games; index++) {
    const game = createGame({ rules: versusRules(), seed: `attack ${index}` })
    game.on(({ type, spin }) => type === 'clear' && spin === 'full' && totals.spins++)
    while (game.snapshot().pieces < PIECES && !game.snapshot().over) choose(game).actions.forEach(game.act)
    // A game that is lost makes no attack with the pieces that it had left.
    totals.pieces += PIECES
    totals.attack += game.snapshot().garbage.attack
  }
  const { user, system } = process.cpuUsage(start)
  const [attack, ms, spins] = [totals.attack, (user + system) / 1000, 1000 * totals.spins].map((n) => n / totals.pieces)
  return { attack, ms, text: `${figure(attack)} a piece, ${figure(spins)} T-spins in 1,000, ${figure(ms)} ms a move` }
}

function attack(games = 5) {
  heading(`Attack alone in an empty well, over ${games} games of ${PIECES} pieces`)
  line('the planner', playAlone(suggestByPlanner, games).text)
  line('no budget', playAlone((game) => suggest(game), games).text)
  for (const { nodes, cpuMs, target } of BUDGETS) {
    const { attack, ms, text } = playAlone((game) => suggest(game, { nodes }), games)
    verdict(`${figure(nodes)} nodes`, `${text}; target ${target} in ${cpuMs} ms`, attack >= target && ms <= cpuMs)
  }
}

function race(label, driver, opponent, matches, targetPercent) {
  let wins = 0
  for (let index = 0; index < matches; index++) {
    const seat = index % 2
    const players = (seat ? [opponent, driver] : [driver, opponent]).map((driver) => ({ driver }))
    const match = createMatch({ rules: versusRules(), seed: `measure ${label} ${index}`, players })
    match.start()
    match.advance(LONGEST_MS)
    if (match.snapshot().winner === seat) wins++
    if (index % 10 === 9) console.error(`  ${label}: ${wins} of ${index + 1} so far`)
  }
  verdict(label, `${wins} of ${matches} won, target ${targetPercent}%`, 100 * wins >= targetPercent * matches)
}

function planner(matches = 200) {
  heading('Against the planner, both at three pieces a second')
  race('level 10', botDriver({ level: 10 }), plannerDriver, matches, 90)
}

function levels(matches = 100, ...chosen) {
  heading('Each level against the one below')
  for (const level of chosen.length ? chosen : [2, 3, 4, 5, 6, 7, 8, 9, 10]) {
    race(`${level} against ${level - 1}`, botDriver({ level }), botDriver({ level: level - 1 }), matches, 65)
  }
}

const parts = { attack, planner, levels }
const [name, ...numbers] = process.argv.slice(2)
if (name && !parts[name]) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`)
for (const part of name ? [parts[name]] : Object.values(parts)) part(...numbers.map(Number))
