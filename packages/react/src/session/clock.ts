import type { GameStore } from './store'

/** A timer that is later than this was held up by a stall, whose time the player never had. */
const STALL_MS = 250

/** Gives real time to the store's game. It sleeps until something is due, and runs no frame loop. */
export function createClock(store: GameStore) {
  let timer: ReturnType<typeof setTimeout> | undefined
  /** When the game was last brought up to date, or null while its time stands still. */
  let syncedAt: number | null = null
  let wakesAt = Infinity

  function wake() {
    wakesAt = Infinity
    try {
      catchUp()
    } finally {
      schedule()
    }
  }

  /** Before an input, time in which nothing was due is no news: the input's own change will carry it. */
  function catchUp(isForInput?: boolean) {
    if (syncedAt === null) return
    const { game } = store.getState()
    const now = performance.now()
    const elapsed = Math.max(0, now - syncedAt)
    const due = game.dueIn() ?? Infinity
    syncedAt = now
    clock.isQuiet = !!isForInput && elapsed < due - 0.01
    game.advance(elapsed > due + STALL_MS ? due : elapsed)
    clock.isQuiet = false
  }

  /** Call after any change to the game. */
  function schedule() {
    const { game, snapshot, live, ownsClock } = store.getState()
    syncedAt = live && ownsClock && snapshot.status === 'playing' ? (syncedAt ?? performance.now()) : null
    const dueAt = syncedAt === null ? Infinity : syncedAt + (game.dueIn() ?? Infinity)
    // Most moves leave the next fall where it was, and the timer with it.
    if (Math.abs(dueAt - wakesAt) < 0.5) return
    clearTimeout(timer)
    wakesAt = dueAt
    if (dueAt < Infinity) timer = setTimeout(wake, Math.ceil(dueAt - performance.now()))
  }

  const clock = {
    isQuiet: false,
    catchUp,
    schedule,
    /** Call for a new game, which owes nothing to the time before it. */
    reset() {
      syncedAt = null
      schedule()
    },
  }
  return clock
}
