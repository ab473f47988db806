/** What a clock gives time to: a game, a match or a replay. */
export interface Ticking {
  advance(ms: number): void
  dueIn(): number | null
}

/** A timer that is later than this was held up by a stall, whose time the player never had. */
const STALL_MS = 250

/** Turns real time into play. It sleeps until something is due, and runs no frame loop. */
export function createClock(onDue: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined
  /** When play was last brought up to date, or null while its time stands still. */
  let syncedAt: number | null = null
  let wakesAt = Infinity

  function wake() {
    wakesAt = Infinity
    onDue()
  }

  return {
    /** Gives the time that has passed since the last call. */
    catchUp(ticking: Ticking) {
      if (syncedAt === null) return
      const now = performance.now()
      const elapsed = Math.max(0, now - syncedAt)
      const due = ticking.dueIn() ?? Infinity
      syncedAt = now
      ticking.advance(elapsed > due + STALL_MS ? due : elapsed)
    },

    /** Sets the timer for what is due next. Null stops the time. */
    schedule(ticking: Ticking | null) {
      syncedAt = ticking && (syncedAt ?? performance.now())
      const dueAt = (syncedAt ?? Infinity) + (ticking?.dueIn() ?? Infinity)
      // Most moves leave the next fall where it was, and the timer with it.
      if (Math.abs(dueAt - wakesAt) < 0.5) return
      clearTimeout(timer)
      wakesAt = dueAt
      if (dueAt < Infinity) timer = setTimeout(wake, Math.ceil(dueAt - performance.now()))
    },
  }
}
