import type { State } from '../game/state'
import { canFight, fight } from './fight/fight'
import type { Choice } from './placement'
import { plan } from './plan'
import { viewOf } from './view'

/** With no budget given, the fighter takes about as long as the planner does. */
const QUICK_FIGHT_NODES = 700

/** Ranks the moves in a position that has a piece in play, a slice at a time. The game may move on meanwhile. */
export class Search {
  /** A copy of the position. */
  readonly start: State
  /** How many positions it has judged so far. */
  nodes = 0
  private readonly slices: Generator<number, Choice[]>
  private ranking: Choice[] | null = null

  /** With no `budget` of nodes it is a quick look. */
  constructor(state: State, budget?: number) {
    this.start = viewOf(state)
    this.slices = rank(this.start, budget)
  }

  /** Does one slice, and returns whether more is left. */
  think(): boolean {
    if (this.ranking) return false
    const slice = this.slices.next()
    if (slice.done) this.ranking = slice.value
    else this.nodes = slice.value
    return !slice.done
  }

  /** Finishes the search, and gives the moves, best first. */
  result(): Choice[] {
    while (!this.ranking) this.think()
    return this.ranking
  }
}

/** After each short slice it yields how many positions it has judged. */
function* rank(start: State, budget: number | undefined): Generator<number, Choice[]> {
  const fights = canFight(start) && (start.rules.attack !== undefined || budget !== undefined)
  // The fighter keeps a margin from the top. With no move inside it, the planner knows just what ends the game.
  const ranking = fights ? yield* fight(start, budget ?? QUICK_FIGHT_NODES) : null
  // Not `??`, which the CommonJS build cannot put around a `yield`.
  return ranking ? ranking : yield* plan(start, budget)
}
