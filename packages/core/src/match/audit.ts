import { stateOf } from '../game/game'
import { argumentOf, batchOf, codeOf, FINISH, RECEIVE } from '../game/input-log'
import type { Game, GarbageBatch } from '../game/types'
import { mismatch } from '../replay/faults'
import { advanceTo, play } from '../replay/restore'
import { createDispatcher, type Dispatch, type Dispatcher } from './dispatcher'
import type { Header } from './header'
import { notRecorded } from './restore'
import { encodeRound, readRound, type RoundSeat } from './round'
import { placingsOf } from './placings'
import type { MatchEvent, MatchSnapshot } from './types'

/** A match that has been played through from its text. */
export interface Played {
  /** Recording games, at their ends. */
  readonly games: readonly Game[]
  /** In order of time. */
  readonly events: readonly MatchEvent[]
  readonly forfeits: readonly number[]
  readonly result: MatchSnapshot
}

/** What one game did with garbage, and what the server's order has matched with that so far. */
interface Account {
  readonly game: Game
  readonly attacks: { timeMs: number; rows: number; receivedBefore: number }[]
  readonly received: GarbageBatch[]
  readonly claimsWin: boolean
  readonly issued: GarbageBatch[]
  dispatched: number
}

export const unsentGarbage = (seat: number) => mismatch(`with garbage in seat ${seat} that no attack sent`)

function playSeat({ game, inputs, durationMs }: RoundSeat): Account {
  const attacks: Account['attacks'] = []
  const received: GarbageBatch[] = []
  const stopListening = game.on((event) => {
    if (event.type !== 'attack' || !event.rows) return
    attacks.push({ timeMs: event.timeMs, rows: event.rows, receivedBefore: received.length })
  })
  for (const input of inputs) {
    play(game, [input])
    if (codeOf(input) === RECEIVE) received.push(batchOf(argumentOf(input)))
  }
  advanceTo(game, durationMs)
  stopListening()
  const claimsWin = inputs.some((input) => codeOf(input) === FINISH)
  return { game, attacks, received, claimsWin, issued: [], dispatched: 0 }
}

/** Makes the server's calls again, and returns the attacks that they deliver. */
function followOrder(order: readonly Dispatch[], accounts: readonly Account[], dispatcher: Dispatcher): MatchEvent[] {
  const events: MatchEvent[] = []
  for (const { call, seat } of order) {
    const account = accounts[seat]
    if (!account) throw notRecorded()
    if (call !== 'attack') {
      if (!stateOf(account.game).over) throw notRecorded()
      dispatcher[call](seat)
      continue
    }
    const attack = account.attacks[account.dispatched++]
    if (!attack) throw mismatch(`with an attack that seat ${seat} never made`)
    if (attack.receivedBefore > account.issued.length) throw unsentGarbage(seat)
    const delivery = dispatcher.attack(seat, attack.rows)
    if (!delivery) continue
    accounts[delivery.to]!.issued.push(...delivery.batches)
    events.push({ type: 'attack', timeMs: attack.timeMs, from: seat, to: delivery.to, rows: attack.rows })
  }
  return events
}

/** Every attack was dispatched, and the game received the batches issued to it in order, all but the last few perhaps. */
function checkGarbage({ attacks, dispatched, received, issued }: Account, seat: number) {
  if (dispatched < attacks.length) throw mismatch(`with an attack of seat ${seat} that was never sent`)
  const wasIssued = ({ rows, hole }: GarbageBatch, index: number) =>
    issued[index]?.rows === rows && issued[index].hole === hole
  if (!received.every(wasIssued)) throw unsentGarbage(seat)
}

/** A game that was ended as the winner's has outlasted every other, forfeits aside. */
function checkWin(accounts: readonly Account[], forfeits: readonly number[]) {
  const winner = accounts.findIndex(({ claimsWin }) => claimsWin)
  if (winner < 0) return
  const wonAt = stateOf(accounts[winner]!.game).now
  const isBeaten = ({ game }: Account, seat: number) => {
    const { over, now } = stateOf(game)
    return forfeits.includes(seat) || (over !== null && over.reason !== 'finished' && now <= wonAt)
  }
  if (forfeits.includes(winner) || !accounts.every((account, seat) => seat === winner || isBeaten(account, seat))) {
    throw mismatch(`with seat ${winner} as its winner, which did not outlast the others`)
  }
}

function endingsOf(games: readonly Game[], { status, timeMs, winner, places }: MatchSnapshot): MatchEvent[] {
  const outs = places.flatMap((place, seat): MatchEvent[] =>
    place === null || seat === winner ? [] : [{ type: 'out', timeMs: stateOf(games[seat]!).now, seat, place }],
  )
  return status === 'over' ? [...outs, { type: 'matchOver', timeMs, winner, places }] : outs
}

/** Plays an online round, and refuses it unless its games and the server's order agree. */
export function auditRound(header: Header): Played {
  const { rules, seed, players } = header.setup
  const { seats, order } = readRound(header)
  const accounts = seats.map(playSeat)
  const games = accounts.map(({ game }) => game)
  const dispatcher = createDispatcher(rules, seed, games.length)
  const attacks = followOrder(order, accounts, dispatcher)
  const { forfeits } = dispatcher
  accounts.forEach(checkGarbage)
  checkWin(accounts, forfeits)
  if (encodeRound({ games, names: players.map(({ name }) => name), dispatcher }) !== header.text) throw notRecorded()

  const placings = placingsOf(games, forfeits)
  const result: MatchSnapshot = {
    status: placings.places.includes(null) ? 'playing' : 'over',
    timeMs: Math.max(...games.map((game) => stateOf(game).now)),
    ...placings,
  }
  const events = [...attacks, ...endingsOf(games, result)].sort((a, b) => a.timeMs - b.timeMs)
  return { games, events, forfeits, result }
}
