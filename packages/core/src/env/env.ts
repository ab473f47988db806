import { BlocksError } from '../errors'
import { createGame, insideOf, stateOf } from '../game/game'
import type { Game, GameOptions } from '../game/types'
import { below, createRandom, readSeed, type Random } from '../random'
import { createDeal, RISING_STREAM } from '../rules/deal'
import { presets } from '../rules/presets'
import { checkRules } from '../rules/validate'
import { object, read, unchecked, whole } from '../schema'
import { countPiece } from './floor'
import { movesOf, type Move } from './moves'

/** What `createEnv` takes. Each means what it does to `createGame`, but the rules default to Marathon's. */
export type EnvOptions = Pick<GameOptions, 'rules' | 'seed' | 'board' | 'queue'>

/** A game that is played one piece at a time, for searching and learning. */
export interface Env {
  /** The game as it stands. `reset` brings a new one. */
  readonly game: Game
  /** Starts that seed's game, or else a new one: the next in an order that the last seed given decides. */
  reset(seed?: string | number): void
  /** Every move with what it leads to, holds included. It is the same list until the game changes, and empty at its end. */
  moves(): readonly Move[]
  /** Plays the move at that index of `moves()`, up to the entry of the next piece, and returns it. */
  step(index: number): Move
  /** An independent copy. With a seed it keeps the previews, and deals what follows them anew. */
  clone(options?: { readonly seed?: string | number }): Env
}

function startGame(options: EnvOptions): Game {
  const game = createGame(options)
  game.start()
  return game
}

/** What is left in the bag stays, so the new deal is one that a player could not tell from the old. */
function redeal(game: Game, seed: string) {
  const { deal, rising, rules } = stateOf(game)
  deal.generator.set(createDeal(rules, seed, '').generator)
  rising?.generator.set(createRandom(seed, RISING_STREAM))
}

const EPISODE_STREAM = 6

const episodesOf = (seed: string | number) => createRandom(readSeed(seed), EPISODE_STREAM)

/** It has 60 bits, so that a long training run never meets a game twice. */
const nextSeed = (episodes: Random) => `${below(episodes, 2 ** 30)}-${below(episodes, 2 ** 30)}`

function envAround(game: Game, options: EnvOptions, episodes: Random): Env {
  let known: { game: Game; revision: number; moves: readonly Move[] } | null = null

  function skipDelays() {
    const state = stateOf(game)
    game.resume()
    while (!state.piece && !state.over) game.advance(game.dueIn()!)
  }

  function moves() {
    skipDelays()
    const state = stateOf(game)
    if (known?.game !== game || known.revision !== state.revision) {
      known = { game, revision: state.revision, moves: movesOf(state) }
    }
    return known.moves
  }

  return {
    get game() {
      return game
    },
    reset(seed) {
      if (seed !== undefined) episodes = episodesOf(seed)
      game = startGame({ ...options, seed: seed ?? nextSeed(episodes) })
    },
    moves,
    step(index) {
      const all = moves()
      if (!all.length) throw new BlocksError('invalid-argument', 'The game is over; call reset to start another.')
      const move = all[read(whole(0, all.length - 1), index, 'index', 'invalid-argument')]!
      for (const action of move.actions) game.act(action)
      skipDelays()
      const { state, complete } = insideOf(game)
      countPiece(state)
      complete()
      return move
    },
    clone(given = {}) {
      const schema = object<Pick<EnvOptions, 'seed'>>({ seed: unchecked }, true)
      const { seed } = read(schema, given, 'clone options', 'invalid-option')
      const copy = game.clone()
      if (seed !== undefined) redeal(copy, readSeed(seed))
      return envAround(copy, options, seed === undefined ? episodes.slice() : episodesOf(seed))
    },
  }
}

/** Makes an environment, with its first piece in play. */
export function createEnv(given: EnvOptions = {}): Env {
  const schema = object<EnvOptions>({ rules: unchecked, seed: unchecked, board: unchecked, queue: unchecked }, true)
  const { rules: chosen = presets.marathon(), ...rest } = read(schema, given, 'createEnv options', 'invalid-option')
  const checked = checkRules(chosen)
  // No time passes while a piece is in play, so a guard on the hard drop would never lift.
  const rules = { ...checked, hardDrop: { ...checked.hardDrop, waitMs: 0 } }
  const game = startGame({ ...rest, rules })
  return envAround(game, { ...rest, rules }, episodesOf(game.snapshot().seed))
}
