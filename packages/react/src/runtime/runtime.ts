import type { Settings } from '../config/settings'
import type { Router } from './router'
import type { Controls } from './controls'
import type { Seat } from './seat'
import type { Session } from './session'

/** What the parts of one seat are given. It never changes, so it renders nothing anew. */
export interface Runtime extends Pick<Seat, 'store' | 'on'> {
  /** The seat's place at the table, from 0. */
  readonly index: number
  readonly seat: Seat
  readonly session: Session
  readonly router: Router
  readonly controls: Controls
  /** Keeps the player's choices. One that is undefined goes back to its default. */
  changeSettings(changes: Settings): void
}

/** Whether a person drives this seat and has turned to it. Until then it makes no sound, and does not talk. */
export const isAttended = ({ store, router }: Runtime) => store.getState().driver.takesInput && router.isUsed()
