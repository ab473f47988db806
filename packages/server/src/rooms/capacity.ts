import { Refusal } from '../http/refusal'
import type { MatchRoom } from './room'

const RETRY_MS = 10_000

/** Throws if this process may not open another room. One address may have half of them, so that it cannot shut others out. */
export function checkCapacity(rooms: ReadonlySet<MatchRoom>, limit: number, network: string) {
  if (rooms.size >= limit) {
    throw new Refusal(503, 'unavailable', 'The server has no room for another match. Try again soon.', RETRY_MS)
  }
  if ([...rooms].filter(({ madeBy }) => madeBy === network).length >= limit / 2) {
    throw new Refusal(429, 'too-many', 'Too many rooms are open from this address. Try again later.', RETRY_MS)
  }
}
