import { createGame, isRace, type Game } from '@blocks/core'
import { handlingOf } from '../../config/settings'
import { hasKeys, type KeyboardScope } from '../../input/reach'
import { together } from '../../base/signal'
import type { Solo } from '../../runtime/solo'
import { createOwnedStore } from '../../base/store'
import { replayOf } from '../../storage/saves'
import type { Run } from './account'
import type { Board } from './api'
import type { Client } from './client'
import { attemptsOf, obstacleOf, type Shortfall } from './state'

interface RankedState {
  /** The board whose rules the provider has. It follows the client's between games. */
  readonly board?: Board
  /** The server's run that the game in the seat is, or was. */
  readonly run?: Run
  /** The game in the seat has not begun. */
  readonly isReady: boolean
  readonly isAsking: boolean
}

export type Ranked = ReturnType<typeof createRanked>

/** Returns the function that says whether the player has since looked away, or taken the keys elsewhere. */
function watchPlayer({ session, router }: Solo) {
  const root = router.root()!
  const signs = [
    () => session.store.getState().inView,
    () => root.ownerDocument.hasFocus(),
    () => hasKeys(root, root.dataset.keyboard as KeyboardScope),
  ].filter((holds) => holds())
  return () => !signs.every((holds) => holds())
}

function shortfallOf(game: Game): Shortfall | undefined {
  const { over, pieces } = game.snapshot()
  if (!over) return 'boardRefused'
  if (isRace(game.rules) && over.reason !== 'finished') return 'boardUnfinished'
  return pieces ? undefined : 'boardNoPieces'
}

/** The cards that say how many attempts are left are those before and after a game. */
function showsTerms({ session }: Solo) {
  const { status, countdown } = session.store.getState()
  return !countdown && (status === 'ready' || status === 'over')
}

/** Makes a person's games the runs of a board: Play asks the server for one, and its ending is sent back. */
export function createRanked(client: Client) {
  const { store, get, set } = createOwnedStore<RankedState>({ isReady: true, isAsking: false })
  let seated: Solo | undefined
  /** The id of the run that was issued last. */
  let issuedId: string | undefined
  /** The game that was in play when a replay took the seat. Storage may not have it. */
  let interrupted: Game | undefined

  const gameOf = (solo: Solo) => solo.store.getState().game
  const isReady = (solo: Solo) => gameOf(solo).snapshot().status === 'ready'

  function followBoard() {
    if (!seated || (isReady(seated) && !get().run)) set({ board: client.store.getState().board })
  }

  function seatRun(run: Run | undefined) {
    set({ run })
    client.markSeated(run)
  }

  function followClient() {
    const { run } = get()
    if (run && !client.owns(run)) seatRun(undefined)
    followBoard()
  }

  async function begin(solo: Solo) {
    const { session } = solo
    if (get().isAsking) return
    if (isReady(solo) && get().run) return session.countIn()
    const wasTold = showsTerms(solo) && attemptsOf(client.store.getState()) > 0
    if (!isReady(solo)) solo.restart(undefined, { hidesDeal: true })
    const known = obstacleOf(client.store.getState())
    const hasPlayerLeft = watchPlayer(solo)
    set({ isAsking: true })
    const run = await client.issue(wasTold)
    set({ isAsking: false })
    // The server gives an attempt that has not begun again, so a game that has left the page must not begin it.
    if (!seated || !session.store.getState().live || !isReady(solo)) return
    // A dialog would take the focus back from wherever the player has gone.
    if (run === 'name') return hasPlayerLeft() ? undefined : session.openDialog('name')
    if (run) {
      issuedId = run.id
      const handling = handlingOf(solo.store.getState().settings)
      solo.play(createGame({ rules: run.rules, seed: run.seed, handling, record: true }), { hidesDeal: true })
    }
    // Terms that are news are read first, unless it is only that the server is down.
    const obstacle = obstacleOf(client.store.getState())
    const mayStart = run || (obstacle && [known, 'boardDown'].includes(obstacle))
    if (mayStart && !hasPlayerLeft() && !session.store.getState().dialog) session.countIn()
  }

  function end(game: Game) {
    const run = client.openRunFor(game.snapshot().seed, issuedId) ?? get().run
    const shortfall = shortfallOf(game)
    if (run) client.end(run, shortfall ? null : replayOf(game), shortfall)
  }

  function attach(solo: Solo) {
    const { seat } = solo
    seated = solo
    if (isReady(solo) && interrupted) solo.play(interrupted, { cause: 'restored' })
    if (isReady(solo)) seat.place(gameOf(solo), { hidesDeal: true })
    return together(
      seat.on(({ type }) => type === 'gameOver' && end(gameOf(solo))),
      seat.follow(({ cause, snapshot, abandoned }) => {
        if (abandoned?.snapshot().timeMs && !abandoned.snapshot().over) end(abandoned)
        if (cause === 'new' || cause === 'restored') seatRun(client.openRunFor(snapshot.seed, issuedId))
        set({ isReady: snapshot.status === 'ready' })
        if (cause === 'new') followBoard()
        if (cause === 'start' && get().run) client.markBegun(get().run!)
      }),
      () => {
        seated = undefined
        interrupted = gameOf(solo).snapshot().status === 'paused' ? gameOf(solo) : undefined
      },
    )
  }

  return {
    store,
    client,
    start() {
      const stop = together(client.store.subscribe(followClient), client.start())
      // A saved game is in the seat already, and needs its board's look.
      set({ board: client.store.getState().board })
      return stop
    },

    attach,
    begin: (solo: Solo) => void begin(solo),
  }
}
