import type { Action, Game } from '@blocks/core'
import { unlocked, type Settings } from '../config/settings'
import { request, type RequestName } from './requests'
import type { Runtime } from './runtime'

/** Drives the game of the nearest `GameProvider`. The functions never change. */
export interface Controls {
  /** One step, without key repeat. Returns whether it was carried out. */
  act(action: Action): boolean
  /** A key goes down. Returns whether it acted. */
  press(action: Action): boolean
  /** A key goes up. */
  release(action: Action): void
  /** Starts a ready game, as any control does. */
  start(): void
  pause(): void
  /** Resumes at once, or after counting 3-2-1. */
  resume(options?: { countdown?: boolean }): void
  /** Ends the game, with the reason `ended`. */
  end(): void
  /** A new game, with this seed, or the `seed` prop, or a fresh one. It does nothing with `clock={false}`. */
  restart(options?: { seed?: string | number }): void
  /** The current game. Its calls are timed by the clock, and show at once. */
  getGame(): Game
  /** Gives the game the keyboard's focus. */
  focus(): void
  /** In a mode with no gravity, takes back the last piece. Returns whether there was one. */
  undo(): boolean
  /** Puts back a piece that was taken back. Returns whether there was one. */
  redo(): boolean
  /** In a mode with no gravity, shows where the piece could go. It needs `Study`, which `BlocksGame` has. */
  hint(): void
  /** Changes settings as if the player had chosen them, so `lock` holds. One that is undefined goes back to its default. */
  changeSettings(changes: Settings): void
  /** Does what our own tool of that name does, if the player may. Returns whether it was carried out. */
  request(name: RequestName): boolean
}

/** The controls that differ between a solo game and a match. */
export type OwnControls = Pick<Controls, 'restart' | 'undo' | 'redo'>

export function createControls(runtime: Omit<Runtime, 'controls'>, own: OwnControls): Controls {
  const { session, seat, router } = runtime
  const current = () => seat.store.getState().game
  const timedGames = new WeakMap<Game, Game>()

  /** The calls on a game for which the moment matters. */
  function timedCalls(gameOf: () => Game) {
    const steer = (way: 'act' | 'press') => (action: Action) =>
      session.timed(() => {
        if (gameOf() === current()) session.resumeFromFocus()
        return gameOf()[way](action)
      })
    /** The session runs the game in its seat. One that has left the seat is on its own. */
    const runner = () => (gameOf() === current() ? session : gameOf())
    return {
      act: steer('act'),
      press: steer('press'),
      release: (action: Action) => session.timed(() => gameOf().release(action)),
      start: () => runner().start(),
      resume: () => runner().resume(),
      pause: () => runner().pause(),
      end: () => session.timed(() => gameOf().end()),
    }
  }

  const timedGame = (game: Game): Game => ({
    ...game,
    ...timedCalls(() => game),
    receive: (batch) => session.timed(() => game.receive(batch)),
    charge: (direction, heldMs) => session.timed(() => game.charge(direction, heldMs)),
    setHandling: (handling) => session.timed(() => game.setHandling(handling)),
  })

  return {
    ...timedCalls(current),
    ...own,
    resume(options) {
      if (options?.countdown && session.store.getState().status === 'paused') session.countIn()
      else session.resume()
    },
    focus: router.focus,
    hint: () => void session.perform('hint'),
    changeSettings: (changes) => runtime.changeSettings(unlocked(changes, session.store.getState().lock)),
    request: (name) => request(runtime, name),
    getGame() {
      const game = current()
      if (!timedGames.has(game)) timedGames.set(game, timedGame(game))
      return timedGames.get(game)!
    },
  }
}
