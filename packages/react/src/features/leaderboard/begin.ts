import { createGame } from '@blocks/core'
import { handlingOf } from '../../config/settings'
import { hasKeys, type KeyboardScope } from '../../input/reach'
import type { Solo } from '../../runtime/solo'
import type { Attempt } from './attempt'
import type { Client } from './client'
import { attemptsOf, obstacleOf } from './state'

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

/** The cards that say how many attempts are left are those before and after a game. */
function showsTerms({ session }: Solo) {
  const { status, countdown } = session.store.getState()
  return !countdown && (status === 'ready' || status === 'over')
}

/** What Play does on a board: it asks the server for a run, and counts in. `isSeated` says that the seat is still ours. */
export async function beginRanked(solo: Solo, client: Client, attempt: Attempt, isSeated: () => boolean) {
  const { session, store } = solo
  const isReady = () => store.getState().game.snapshot().status === 'ready'
  const wasTold = showsTerms(solo) && attemptsOf(client.store.getState()) > 0
  if (!isReady()) solo.restart(undefined, { hidesDeal: true })
  const known = obstacleOf(client.store.getState())
  const hasPlayerLeft = watchPlayer(solo)
  const run = await client.issue(wasTold)
  // The server gives an attempt that has not begun again, so a game that has left the page must not begin it.
  if (!isSeated() || !session.store.getState().live || !isReady()) return
  // A dialog would take the focus back from wherever the player has gone.
  if (run === 'name') return hasPlayerLeft() ? undefined : session.openDialog('name')
  if (run) {
    const handling = handlingOf(store.getState().settings)
    const game = createGame({ rules: run.rules, seed: run.seed, handling, record: true })
    if (!attempt.deal(run.id, game)) return
    solo.play(game, { hidesDeal: true })
  }
  // Terms that are news are read first, unless it is only that the server is down.
  const obstacle = obstacleOf(client.store.getState())
  const mayStart = run ? client.store.getState().seatedRunId : obstacle && [known, 'boardDown'].includes(obstacle)
  if (mayStart && !hasPlayerLeft() && !session.store.getState().dialog) session.countIn()
}
