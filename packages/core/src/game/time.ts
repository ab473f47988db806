import { refuse } from '../errors'

/** A clock stops here, after 140,000 years, while sums of times are still exact. */
const END_OF_TIME = 2 ** 52

/** The time of a game, a match or a playhead. Play goes by whole milliseconds. */
export interface Clock {
  now: number
  /** Microseconds that have passed since `now`. */
  carryUs: number
}

export function checkTime(ms: number, name: string) {
  if (!Number.isFinite(ms) || ms < 0) refuse('invalid-time', name, 'a finite number, 0 or more', ms, { min: 0 })
}

/** How many whole milliseconds to play when `ms` pass. The clock carries the fraction that is left over. */
export function takeWholeMs(clock: Clock, ms: number): number {
  const wholeMs = Math.floor(ms)
  const us = clock.carryUs + Math.round((ms - wholeMs) * 1000)
  clock.carryUs = us % 1000
  return Math.min(wholeMs + Math.floor(us / 1000), END_OF_TIME - clock.now)
}
