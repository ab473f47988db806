import { createOwnedStore } from '../../base/store'
import type { Client } from './client'
import { phaseOf, type RankedVerdict } from './run'

/** Gives each verdict to the host once, and to the player once, whichever tab or visit it arrives in. */
export function createVerdicts({ store: board, ledger }: Client, tellHost: (verdict: RankedVerdict) => void) {
  /** The runs whose verdicts this page has shown since its last game began. They stay on its cards until the next. */
  const { store, get, set } = createOwnedStore({ shown: [] as readonly string[] })

  return {
    store,

    /** A page that is out of sight tells only of its own game, so that the tab in use gets the rest. */
    tell(isInSight: boolean) {
      const { runs, seatedRunId } = board.getState()
      for (const { id, verdict, isTold } of runs) {
        const isDue = verdict && !isTold && (isInSight || id === seatedRunId)
        if (isDue && ledger.apply(id, { type: 'tell' })) tellHost(verdict)
      }
    },

    /** Call while a card with the verdicts is before the player's eyes. */
    show() {
      const due = board.getState().runs.filter((run) => phaseOf(run) === 'judged' && run.isTold)
      for (const { id } of due) {
        if (get().shown.includes(id)) continue
        set({ shown: [...get().shown, id] })
        ledger.apply(id, { type: 'show' })
      }
    },

    clear: () => set({ shown: [] }),
  }
}
