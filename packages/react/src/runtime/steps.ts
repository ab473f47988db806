import { together, type Stop } from '../base/signal'
import type { Runtime } from './runtime'

/** The obvious next step from each status. */
interface Steps {
  begin(): void
  /** Without it, the player cannot pause. */
  resume?(): void
  goOn(): void
}

/** Offers what Enter, a gamepad's Start and the pause key do. */
export function offerSteps({ session, router }: Pick<Runtime, 'session' | 'router'>, steps: Steps): Stop {
  function confirm() {
    const { status } = session.store.getState()
    if (status === 'ready') steps.begin()
    if (status === 'paused') steps.resume?.()
    if (status === 'over' && router.isCalm()) steps.goOn()
  }

  function togglePause() {
    const { status, countdown } = session.store.getState()
    if (status === 'paused' && !countdown) steps.resume!()
    else session.pause()
  }

  return together(session.offer('confirm', confirm), ...(steps.resume ? [session.offer('pause', togglePause)] : []))
}
