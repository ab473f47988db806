import { useGameState, useSolo, useStore } from '../../hooks'
import { usePlugin } from '../../parts/slots'
import type { Plugin } from '../../runtime/feature'
import type { Ranked } from './ranked'

export const NAME = 'leaderboard'

export interface RankedPlugin extends Plugin {
  readonly ranked: Ranked
  /** Whether the host allows no further game. */
  isRestartLocked(): boolean
}

/** Undefined outside a game that has a board. */
export const useRankedPlugin = () => usePlugin<RankedPlugin>(NAME)

/** For what the feature draws in its own slots. */
export const useRanked = () => useRankedPlugin()!.ranked

/** The replay from the table that has the seat. */
export function useWatched() {
  const watched = useStore(useRanked().screens, (state) => state.watched)
  return useGameState(useSolo('Leaderboard'), ({ driver }) => driver.isRecorded) ? watched : undefined
}

export const useBoardState = () => useStore(useRanked().client.store, (state) => state)
