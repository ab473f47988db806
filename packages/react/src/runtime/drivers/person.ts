import { restoreGame } from '@blocks/core/replay'
import { isTimed } from '../../config/modes'
import { can } from '../offers'
import { together, type Stop } from '../../base/signal'
import type { Driver, Solo } from '../solo'
import { whileTrue } from '../../base/store'
import { tellHost, type Callbacks } from '../subscribers/host'
import { keepRecords } from '../subscribers/records'
import { offerRestart } from '../subscribers/restart'
import { keepResult } from '../subscribers/result'
import { keepSaved, type SavedGame } from '../subscribers/saves'
import { lingers } from '../subscribers/saving'
import { historyOf } from '../../features/training/history-of'

/** The player: the router gives the inputs, and the games are saved, scored and told to the host. */
export const person = (callbacks: { current: Callbacks }): Driver => ({
  kind: 'person',

  policy: ({ setup, clock, takesKeys }, { startCountdown }) => ({
    keepsTime: clock,
    pausesUnseen: clock,
    pausesUnfocused: clock && takesKeys && !setup.game,
    countsIn: clock && startCountdown,
  }),

  sit(solo) {
    const saves = keepSaved(solo)
    const stopScoring = keepRecords(solo, saves)
    // After the records, as it keeps how the run stands among them.
    const result = keepResult(solo, saves.order)
    return together(
      saves.stop,
      stopScoring,
      result.stop,
      historyOf(solo).follow(),
      offerSteps(solo),
      clearNotices(solo),
      // Last, so that the host finds everything else done.
      tellHost(solo.seat, callbacks),
      openGame(solo, saves, result.recall),
    )
  },
})

const hasSetUpScreen = ({ session }: Solo) => can(session.store.getState(), 'setUp')

/** Opens the game that the props ask for: the host's, the saved one or a new one. */
function openGame(solo: Solo, saves: ReturnType<typeof keepSaved>, recallResult: () => boolean): Stop {
  const { session, store } = solo
  const { setup } = solo.table()
  let withdraw: Stop = () => {}

  function resume({ game, choices, claim }: SavedGame) {
    withdraw()
    claim()
    game.pause()
    session.closeDialog()
    solo.play(game, { cause: 'restored', choices })
  }

  function begin() {
    const needsSetUp = !!setup.profile.setUp && hasSetUpScreen(solo)
    const game = setup.from ? restoreGame(setup.from) : solo.deal()
    game.pause()
    solo.play(game, { hidesDeal: needsSetUp })
    if (needsSetUp) session.openDialog('setup')
  }

  /** Offers a saved game until the player has begun the new one. */
  function offer(saved: SavedGame) {
    const { game } = store.getState()
    const unplayed = game.snapshot()
    withdraw = whileTrue(
      store,
      (state) => state.game === game && game.snapshot() === unplayed,
      () => session.offer('continueSaved', () => resume(saved)),
    )
  }

  if (setup.game) {
    solo.play(setup.game)
    return withdraw
  }

  const resumes = setup.saved !== 'offer'
  // A result comes back unasked only where there are screens to show it.
  const wantsResult = setup.saved === 'result' || (resumes && hasSetUpScreen(solo))
  const saved = saves.find()
  // This tab's result comes before a game that another tab has left, which stays saved.
  if (wantsResult && !saved?.isOwn && recallResult()) return withdraw
  if (saved && resumes) resume(saved)
  else begin()
  if (saved && !resumes) offer(saved)
  if (saved) return () => withdraw()

  // A tab that crashed could not say that its game is free, and it takes a moment to find that out.
  const { game } = store.getState()
  const unplayed = game.snapshot()
  const stopLooking = saves.findOrphan((orphan) => {
    if (store.getState().game !== game || game.snapshot() !== unplayed) return
    if (resumes) resume(orphan)
    else offer(orphan)
  })
  return together(stopLooking, () => withdraw())
}

/** What the keys and the cards' buttons do between games. */
function offerSteps(solo: Solo): Stop {
  const { session, router, store, controls } = solo

  function start() {
    if (session.store.getState().policy.countsIn) session.countIn()
    else session.start()
  }

  /** The new game waits for the first move, or counts down at once. */
  function restart() {
    const { setup, snapshot } = store.getState()
    solo.restart(setup.profile.again === 'sameSeed' ? snapshot.seed : undefined)
    if (session.store.getState().policy.countsIn) session.countIn()
  }

  function playAgain() {
    restart()
    // Where every second counts, the first move starts the clock.
    if (!isTimed(store.getState().game.rules)) start()
  }

  function newGame() {
    const needsSetUp = !!store.getState().setup.profile.setUp && hasSetUpScreen(solo)
    solo.restart(undefined, { hidesDeal: needsSetUp })
    if (needsSetUp) session.openDialog('setup')
  }

  function confirm() {
    const { status } = session.store.getState()
    if (status === 'ready') start()
    if (status === 'paused') session.countIn()
    if (status === 'over' && router.isCalm()) session.request('playAgain')
  }

  function offerNewGames() {
    const { game } = solo.table().setup
    // A stray key must not take a host's own game off the screen. Only against the clock is that what players expect.
    const restartKey = game && !isTimed(game.rules) ? [] : [offerRestart(solo, restart)]
    return together(...restartKey, session.offer('playAgain', playAgain), session.offer('newGame', newGame))
  }

  return together(
    session.offer('confirm', confirm),
    session.offer('pause', router.togglePause),
    session.offer('endGame', controls.end),
    whileTrue(session.store, ({ policy }) => policy.keepsTime, offerNewGames),
  )
}

/** A notice of data that was set aside stays until the next piece locks. */
const clearNotices = ({ seat, session }: Solo) =>
  seat.follow(({ hasLocked }) => {
    if (hasLocked && !lingers(session.store.getState().trouble)) session.report(null)
  })
