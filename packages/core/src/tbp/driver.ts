import { afterHold, keyOf, placementOf, type Placement } from '../bot/placement'
import { reach } from '../reach/spots'
import { partWay, scheduleOf, steer, waitForPiece, waitUntil } from '../bot/steering'
import { BlocksError, refuse } from '../errors'
import { cloneState } from '../game/clone'
import { stateOf } from '../game/game'
import type { State } from '../game/state'
import type { Game } from '../game/types'
import type { Driver } from '../match/driver'
import type { Rules } from '../rules/types'
import { object, read, whole, type Schema } from '../schema'
import { Briefing } from './briefing'
import { checkConnection, type Connection } from './connection'
import { Link, type Forfeit } from './link'
import { cellsOfMove, readMove, type TbpMove } from './move'
import { COLUMNS } from './position'
import { after } from './timer'

/** What `tbpDriver` takes. */
export interface TbpDriverOptions {
  /** The game time that it takes over each piece. Default 500. */
  readonly pieceMs?: number
  /** The least real time that the bot gets for each piece, for a match that runs faster than real time. Default 0. */
  readonly thinkMs?: number
  /** The real time that the bot may take over any answer. Default 5,000. */
  readonly patienceMs?: number
  /** Called when the bot forfeits, just before its game is ended. */
  readonly onForfeit?: (forfeit: Forfeit) => void
}

/** A driver for one bot, which plays one seat at a time, in any number of matches. */
export interface TbpDriver extends Driver {
  /** Tells the bot to exit. */
  quit(): void
}

/** The shares of a piece's time at which the bot is asked, and from which the match waits for its answer. */
const ASKED = 0.35
const NEEDED = 0.65

/** The well, pieces and hold that the protocol takes for granted. */
const ASSUMED: Partial<Rules> = { width: COLUMNS, height: 20, pieces: 'tetrominoes', lineGravity: 'naive', hold: true }

function checkRules(rules: Rules) {
  for (const [name, assumed] of Object.entries(ASSUMED)) {
    const value = rules[name as keyof Rules]
    if (value !== assumed) refuse('invalid-rules', `rules.${name}`, `${assumed} for a bot of this protocol`, value)
  }
  const instant = rules.gravityMs?.indexOf(0) ?? -1
  if (instant < 0) return
  refuse('invalid-rules', `rules.gravityMs[${instant}]`, '1 or more, as this protocol has no instant gravity', 0)
}

/** Those of the suggested moves that can be made, in the bot's order. */
function legalMoves(start: State, suggested: readonly unknown[]): { move: TbpMove; placement: Placement }[] {
  const inReach = new Map<string, Placement>()
  const swapped = afterHold(start)
  for (const from of swapped && swapped.piece !== start.piece ? [start, swapped] : [start]) {
    for (const spot of reach(from)) {
      const placement = placementOf(start, { from, spot })
      inReach.set(keyOf(placement.cells), placement)
    }
  }
  return suggested.flatMap((value) => {
    const move = readMove(value)
    const placement = move && inReach.get(keyOf(cellsOfMove(move)))
    // Games differ on which spins are minis, so either kind passes for the other.
    return placement && (move.spin === 'none' || placement.spin !== 'none') ? { move, placement } : []
  })
}

function illegal([first]: readonly unknown[]): Forfeit {
  const move = readMove(first)
  const detail = move ? `its first was ${JSON.stringify(move)}` : first ? 'its first is malformed' : 'its list is empty'
  return { reason: 'illegal-move', message: `The bot suggested no legal move: ${detail}.` }
}

function readOptions(options: TbpDriverOptions) {
  const callback: Schema<never> = { allows: 'a function', accepts: (value) => typeof value === 'function' }
  const fields = { pieceMs: whole(1, 60_000), thinkMs: whole(0, 60_000), patienceMs: whole(1, 600_000) }
  const schema = object<TbpDriverOptions>({ ...fields, onForfeit: callback }, true)
  return { pieceMs: 500, thinkMs: 0, patienceMs: 5000, ...read(schema, options, 'tbpDriver options', 'invalid-option') }
}

/** Seats the bot at the other end of a connection. One that plays an illegal move, stalls or exits forfeits. */
export function tbpDriver(connection: Connection, options: TbpDriverOptions = {}): TbpDriver {
  checkConnection(connection)
  const { pieceMs, thinkMs, patienceMs, onForfeit } = readOptions(options)
  const link = new Link(connection, patienceMs)
  const briefing = new Briefing(link)
  let gameInPlay: Game | null = null

  function* playUntilForfeit(game: Game): Generator<number | Promise<void>, Forfeit> {
    const state = stateOf(game)
    yield* briefing.agreeOn(state.rules)
    let lastMove: TbpMove | null = null
    while (!link.failure) {
      yield* waitForPiece(state)
      const start = cloneState(state)
      const schedule = scheduleOf(state, pieceMs)
      briefing.update(state, lastMove)
      const thought = thinkMs ? new Promise<void>((resolve) => after(thinkMs, resolve)) : null
      yield* waitUntil(state, partWay(schedule, ASKED))
      if (thought) yield thought
      link.send({ type: 'suggest' })
      yield* waitUntil(state, partWay(schedule, NEEDED))
      if (!(yield* link.expect('suggestion', () => link.moves !== null))) break
      const legal = legalMoves(start, link.moves!)
      if (!legal[0]) return illegal(link.moves!)
      lastMove = legal[0].move
      const wishes = legal.map(({ placement }) => placement)
      yield* steer(game, wishes, start, schedule)
    }
    return link.failure!
  }

  return {
    sit({ game }) {
      checkRules(game.rules)
      const turns = playUntilForfeit(game)
      let hasBegun = false
      return {
        play() {
          // A seat takes the bot over with its first turn, since a page may make a match that it never starts.
          if (!hasBegun) gameInPlay = game
          hasBegun = true
          if (gameInPlay !== game) {
            throw new BlocksError('invalid-argument', 'A tbpDriver plays one seat at a time; make one for each seat.')
          }
          const turn = turns.next()
          if (!turn.done) return turn.value
          try {
            onForfeit?.(turn.value)
          } finally {
            game.end()
          }
          return Infinity
        },
        leave() {
          if (gameInPlay === game) briefing.stop()
        },
      }
    },
    quit() {
      briefing.stop()
      link.send({ type: 'quit' })
      link.fail('exited', 'The bot was told to quit.')
    },
  }
}
