import type { Start } from './flood'
import type { Room } from './room'
import type { Pose } from './routes'

/**
 * The routes to a piece's straight drops. High above a stack they are the same whatever its shape, and most searches
 * start where a piece enters and find nothing else. So they are kept for the next.
 */
export interface Airways {
  readonly start: Start
  /** One for each set of cells, nearest first. */
  readonly poses: readonly Pose[]
  /** The highest stack that neither blocks one of these routes nor offers a shorter one. */
  readonly safeTop: number
}

/** The routes that were kept, if they lead to all of the `count` places that there are. */
export function knownAirways({ airways, top }: Room, { rotation, x, y }: Start, count: number): readonly Pose[] | null {
  if (!airways || top > airways.safeTop || count !== airways.poses.length) return null
  const { start } = airways
  return start.rotation === rotation && start.x === x && start.y === y ? airways.poses : null
}

/**
 * Keeps what a search found, if it ended before any route had come near the stack. `depth` is the least sum of row and
 * length among the poses that it tried.
 */
export function keepAirways(
  room: Room,
  { rotation, x, y, lastMovement }: Start,
  poses: readonly Pose[],
  depth: number,
) {
  const safeTop = depth - poses.at(-1)!.length - room.deepestTurn - 1
  if (room.top <= safeTop) room.airways = { start: { rotation, x, y, lastMovement }, poses, safeTop }
}
