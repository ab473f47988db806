import { stateOf } from '../game/game'
import type { Game } from '../game/types'
import { object, read, whole } from '../schema'
import { hasPiece, keyOf, placementOf, type Placement } from './placement'
import { Search } from './search'

export const MAX_NODES = 10_000_000

/** How hard the bot looks. */
export interface SearchOptions {
  /** About how many positions it may judge, from 1 to 10,000,000. Default a quick look, of under a thousand. */
  readonly nodes?: number
}

/** What `suggestions` and `ponder` take. */
export interface SuggestionsOptions extends SearchOptions {
  /** How many moves to give at most. Default 3. */
  readonly count?: number
}

/** A search that runs a slice at a time, on the position as it was when the search began. */
export interface Thought {
  /** Does a slice of some fifty nodes, and returns whether more is left. */
  think(): boolean
  /** Does whatever is left, and gives what `suggestions` would have. */
  result(): Placement[]
}

function readOptions(options: SuggestionsOptions): SuggestionsOptions {
  const schema = object<SuggestionsOptions>({ nodes: whole(1, MAX_NODES), count: whole(1, 10_000) }, true)
  return read(schema, options, 'options', 'invalid-option')
}

/** The best `count` of a search's moves. With a hold that brings the same piece, each comes twice; one is enough. */
export function bestOf(search: Search, count: number): Placement[] {
  const best = new Map<string, Placement>()
  for (const choice of search.result()) {
    const placement = placementOf(search.start, choice)
    const key = keyOf(placement.cells)
    if (!best.has(key)) best.set(key, placement)
    if (best.size === count) break
  }
  return [...best.values()]
}

/** `suggestions`, for a page that cannot wait for it in one go. How the slices are spread changes nothing. */
export function ponder(game: Game, options: SuggestionsOptions = {}): Thought {
  const state = stateOf(game)
  const { nodes, count = 3 } = readOptions(options)
  const search = hasPiece(state) ? new Search(state, nodes) : null
  return { think: () => search?.think() ?? false, result: () => (search ? bestOf(search, count) : []) }
}

/** The bot's best few moves, best first. The first is what `suggest` gives. Empty with no piece in play. */
export const suggestions = (game: Game, options?: SuggestionsOptions): Placement[] => ponder(game, options).result()

/**
 * The bot's choice, whose `actions` may start with `hold`, or null with no piece in play. It uses only what a player
 * can see, and always answers one position and budget in the same way. The game is left as it was.
 */
export function suggest(game: Game, options?: SearchOptions): Placement | null {
  const state = stateOf(game)
  const nodes = options === undefined ? undefined : readOptions(options).nodes
  if (!hasPiece(state)) return null
  const search = new Search(state, nodes)
  return placementOf(search.start, search.result()[0]!)
}
