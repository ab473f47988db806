import type { Action, Game } from '@blocks/core'
import type { Director } from './director'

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
}

const COUNT_MS = 400

export function createControls({ store, catchUp, schedule, restart }: Director): Controls {
  const { getState: get, setState: set } = store
  const timedGames = new WeakMap<Game, Game>()
  let timer: ReturnType<typeof setTimeout> | undefined

  /** The clock catches up first, so that the call lands at the right moment. */
  function timed(gameOf: () => Game) {
    const after = () => (catchUp(true), gameOf())
    return {
      act: (action: Action) => after().act(action),
      press: (action: Action) => after().press(action),
      release(action: Action) {
        after().release(action)
        // No snapshot changes, but the other direction may now be due.
        schedule()
      },
      pause() {
        count(0)
        after().pause()
      },
      end: () => after().end(),
    }
  }

  function count(countdown: number) {
    clearTimeout(timer)
    if (countdown !== get().countdown) set({ countdown })
    if (countdown) timer = setTimeout(() => (countdown > 1 ? count(countdown - 1) : get().game.resume()), COUNT_MS)
  }

  store.subscribe(({ countdown, game, snapshot, live }, before) => {
    if (countdown && (game !== before.game || snapshot.status !== 'paused' || !live)) count(0)
  })

  return {
    ...timed(() => get().game),
    start: () => get().game.start(),
    resume(options) {
      const { game, snapshot, ownsClock } = get()
      if (options?.countdown && ownsClock && snapshot.status === 'paused') count(3)
      else game.resume()
    },
    restart: (options) => restart(options?.seed),
    getGame() {
      const { game } = get()
      if (!timedGames.has(game)) timedGames.set(game, { ...game, ...timed(() => game) })
      return timedGames.get(game)!
    },
  }
}
