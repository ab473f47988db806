import { listen } from '../../base/listen'
import { together, type Stop } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import type { Solo } from '../../runtime/solo'
import type { Board } from './api'
import { beginRanked } from './begin'
import type { Client } from './client'
import { isLapsed, isOpen, type RankedVerdict } from './run'
import { createSeating } from './seating'
import { leftAt, type Page } from './left-at'
import { attemptsOf, mayPlayAgain, obstacleOf, seatedRunOf, type Obstacle } from './state'
import { createVerdicts } from './verdicts'
import type { Watched } from './watching'

/** What decides how the game is set up and described. It changes seldom, as the whole game is drawn again for it. */
export interface RankedState {
  /** The board whose rules the provider has. It follows the client's between games. */
  readonly board?: Board
  /** The game in the seat has a run, and is in time for it. */
  readonly isRanked: boolean
  /** The game in the seat has begun with no run. */
  readonly isCasual: boolean
  readonly allowsRestart: boolean
  readonly obstacle?: Obstacle
  readonly attempts: number
}

/** What only the feature's own screens need. */
export interface ScreenState {
  readonly isAsking: boolean
  /** Kept here, so that whoever has watched a replay comes back to the same page. */
  readonly page?: Page
  readonly watched?: Watched
  readonly hasSkippedContact?: boolean
}

export type Ranked = ReturnType<typeof createRanked>

const gameOf = (board?: Board) => board && JSON.stringify([board.mode, board.rules])

/** Makes a person's games the runs of a board: Play asks the server for one, and its ending is sent back. */
export function createRanked(client: Client, tellHost: (verdict: RankedVerdict) => void) {
  const { store, get, set } = createOwnedStore<RankedState>({
    isRanked: false,
    isCasual: false,
    allowsRestart: true,
    attempts: 0,
  })
  const screens = createOwnedStore<ScreenState>({ isAsking: false, page: leftAt(client) })
  const verdicts = createVerdicts(client, tellHost)
  const seating = createSeating(client, update)

  function update() {
    const state = client.store.getState()
    const run = seatedRunOf(state)
    const isReady = (seating.solo()?.store.getState().game.snapshot().status ?? 'ready') === 'ready'
    const isBetweenGames = !get().board || (isReady && !run)
    const isCasual = !isReady && !run
    set({
      ...(isBetweenGames && gameOf(state.board) !== gameOf(get().board) && { board: state.board }),
      isRanked: !!run && (isOpen(run) ? !isLapsed(run, Date.now()) : run.verdict?.reason !== 'late'),
      isCasual,
      allowsRestart: isCasual || mayPlayAgain(state),
      obstacle: obstacleOf(state),
      attempts: attemptsOf(state),
    })
  }

  const tell = () => verdicts.tell(!document.hidden)

  return {
    store,
    screens: screens.store,
    client,
    verdicts,
    attempt: seating.attempt,
    check: seating.check,
    turnTo: (page: Page | undefined) => screens.set({ page }),
    watch: (watched: Watched) => screens.set({ watched }),
    skipContact: () => screens.set({ hasSkippedContact: true }),

    /** Call before the client starts. */
    start: (): Stop =>
      together(
        client.store.subscribe(update),
        // The host may do anything on hearing, so it hears once the step that brought the verdict is over.
        client.store.subscribe(
          ({ runs }) => runs.some((run) => run.isTold === false) && void Promise.resolve().then(tell),
        ),
        listen(document, { visibilitychange: tell }),
      ),

    attend: (solo: Solo): Stop =>
      together(
        seating.attend(solo),
        solo.seat.follow(({ cause }) => {
          if (cause !== 'start') return
          verdicts.clear()
          screens.set({ page: undefined })
        }),
      ),

    async begin(solo: Solo) {
      if (screens.get().isAsking) return
      seating.check()
      const isReady = solo.store.getState().game.snapshot().status === 'ready'
      if (isReady && get().isRanked) return solo.session.countIn()
      screens.set({ isAsking: true })
      await beginRanked(solo, client, seating.attempt, () => !!seating.solo()).finally(() =>
        screens.set({ isAsking: false }),
      )
    },
  }
}
