import { stateOf } from '../game/game'
import type { State } from '../game/state'
import type { Driver, DriverSeat, Pilot } from '../match/driver'
import { below, createRandom, type Random } from '../random'
import { object, read, whole } from '../schema'
import { LEVELS, type Level } from './levels'
import { hasPiece, type Placement } from './placement'
import { Search } from './search'
import { partWay, scheduleOf, steer, waitForPiece, waitUntil } from './steering'
import { bestOf } from './suggest'

/** What `botDriver` takes. */
export interface BotDriverOptions {
  /** From 1, for a beginner's first win, to 10. Default 5. */
  readonly level?: number
}

/** The search is spread over turns this far apart, with this many nodes in each, so that no turn takes long. */
const TURN_MS = 10
const NODES_PER_TURN = 1000

/** The share of a piece's time by which the bot has made up its mind. */
const DECIDED = 0.6

/** How many moves it keeps in mind, in case gravity puts the best out of reach. */
const WISHES = 12

/** Slips draw on streams of the seed from here up, far from those of the deal. */
const SLIP_STREAMS = 1_000_000

const isBeside = (a: Placement, b: Placement, dx: number) =>
  a.kind === b.kind && a.cells.every(({ x }, index) => b.cells[index]!.x === x + dx)

/** A person's mistake: the right shape one column off, or a move that only looked as good. */
function slip(search: Search, random: Random): Placement {
  const moves = bestOf(search, Infinity)
  const dx = below(random, 2) ? 1 : -1
  const misdrop = moves.find((move) => isBeside(moves[0]!, move, dx) && !move.actions.includes('softDrop'))
  const misjudged = moves[Math.min(moves.length - 1, 1 + below(random, 4))]!
  return misdrop && below(random, 2) ? misdrop : misjudged
}

/** A pilot that keeps nothing from one piece to the next, so that it can take over a game at any point. */
export function pilotFor({ game, index, seed }: DriverSeat, level: Level, begin = beginSearch): Pilot {
  const state = stateOf(game)
  // Code is many times slower until it has run for a while, so thinking before the first turn rehearses a search.
  let search = hasPiece(state) ? new Search(state, level.nodes) : null

  function* playPiece(): Generator<number, void> {
    yield* waitForPiece(state)
    const schedule = scheduleOf(state, level.pieceMs)
    const decidedAt = partWay(schedule, DECIDED)
    const turns = Math.min(Math.ceil(level.nodes / NODES_PER_TURN), 1 + Math.floor((decidedAt - state.now) / TURN_MS))
    // It looks as late as it can, to see any garbage that comes meanwhile.
    yield* waitUntil(state, decidedAt - (turns - 1) * TURN_MS)
    if (state.pieces !== schedule.pieces || state.over) return
    search = begin(state, Math.min(level.nodes, turns * NODES_PER_TURN))
    // The first turn only begins the search, which lets a host that thinks between turns stay ahead of them.
    for (let turn = 0; turn < turns - 1; turn++) {
      let isLeft = true
      while (isLeft && search.nodes < turn * NODES_PER_TURN) isLeft = search.think()
      yield TURN_MS
    }
    const wishes = bestOf(search, WISHES)
    const random = createRandom(seed, SLIP_STREAMS * (index + 1) + schedule.pieces)
    if (below(random, 100) < level.slips) wishes.unshift(slip(search, random))
    yield* steer(game, wishes, search.start, schedule)
  }

  function* playOn(): Generator<number, never> {
    for (;;) yield* playPiece()
  }

  const waits = playOn()
  return { play: () => waits.next().value, think: () => search?.think() ?? false }
}

const beginSearch = (state: State, nodes: number) => new Search(state, nodes)

/** The bot as a player of a match. It gives ordinary inputs in game time, so a seed gives one match on any machine. */
export function botDriver(options: BotDriverOptions = {}): Driver {
  const schema = object<BotDriverOptions>({ level: whole(1, LEVELS.length) }, true)
  const { level = 5 } = read(schema, options, 'botDriver options', 'invalid-option')
  return { sit: (seat) => pilotFor(seat, LEVELS[level - 1]!) }
}
