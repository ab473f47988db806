import type { Stop } from '../../base/signal'
import type { Found } from '../../storage/saves'
import type { Seat } from '../seat'

export interface Findable<Saved> {
  find(): Found<Saved> | undefined
  findOrphan(onFound: (found: Found<Saved>) => void): Stop
}

interface Ways<Saved> {
  /** Brings back the result that this tab was showing. Returns whether there was one. */
  recall(): boolean
  resume(saved: Found<Saved>): void
  begin(): void
  /** If given, a saved game is offered beside a new one, and not resumed. */
  offer?(saved: Found<Saved>): void
}

/** Returns the function that says whether the game now in the seat is still there, and unplayed. */
export function watchUnplayed({ store }: Seat) {
  const { game } = store.getState()
  const unplayed = game.snapshot()
  return () => store.getState().game === game && game.snapshot() === unplayed
}

/** Opens what the player comes back to, in a game or a match: a result, a save, or else something new. */
export function openLatest<Saved>(
  seat: Seat,
  save: Findable<Saved>,
  { recall, resume, begin, offer }: Ways<Saved>,
): Stop {
  const saved = save.find()
  // This tab's result comes before a game that another tab has left, which stays saved.
  if (!saved?.isOwn && recall()) return () => {}
  if (saved && !offer) resume(saved)
  else begin()
  if (saved) {
    offer?.(saved)
    return () => {}
  }
  // A tab that crashed could not say that its game is free, and it takes a moment to find that out.
  const isUnplayed = watchUnplayed(seat)
  return save.findOrphan((orphan) => isUnplayed() && (offer ?? resume)(orphan))
}
