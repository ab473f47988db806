import { restoreGame } from '@blocks/core/replay'
import { isTimed } from '../../config/modes'
import { can } from '../offers'
import { together, type Stop } from '../../base/signal'
import type { Solo, SoloDriver } from '../solo'
import { whileTrue } from '../../base/store'
import { tellHost, type Callbacks } from '../subscribers/host'
import { keepRecords } from '../subscribers/records'
import { offerRestart } from '../subscribers/restart'
import { keepResult } from '../subscribers/result'
import { keepSaved, type SavedGame } from '../subscribers/saves'
import { lingers } from '../subscribers/saving'
import { PERSON } from '../driver'
import type { StepName } from '../feature'
import { offerSteps } from '../steps'
import { keepHistory } from '../subscribers/history'
import { openLatest, watchUnplayed } from '../subscribers/opening'

/** The player: the router gives the inputs, and the games are saved, scored and told to the host. */
export const person = (callbacks: { current: Callbacks }): SoloDriver => ({
  ...PERSON,

  policy: ({ setup, clock, takesKeys }, { startCountdown }) => ({
    keepsTime: clock,
    pausesUnseen: clock,
    pausesUnfocused: clock && takesKeys && !setup.game,
    countsIn: !!setup.countsIn || (clock && startCountdown),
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
      keepHistory(solo),
      offerSoloSteps(solo),
      clearNotices(solo),
      // Last, so that the host finds everything else done.
      tellHost(solo.seat, callbacks),
      openGame(solo, saves, result.recall),
      ...solo.terms().plugins.flatMap(({ attend }) => attend?.(solo) ?? []),
    )
  },
})

const hasSetUpScreen = ({ session }: Solo) => can(session.store.getState(), 'setUp')

/** Opens the game that the props ask for: the host's, the saved one or a new one. */
function openGame(solo: Solo, saves: ReturnType<typeof keepSaved>, recallResult: () => boolean): Stop {
  const { session, store } = solo
  const { setup } = solo.terms()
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
    if (needsSetUp) session.openDialog('setUp')
  }

  /** Offers a saved game until the player has begun the new one. */
  function offer(saved: SavedGame) {
    const isUnplayed = watchUnplayed(solo.seat)
    let isWanted = true
    // The set-up screen deals the waiting game again at each change.
    const isWaiting = () => (isWanted &&= isUnplayed() || store.getState().snapshot.status === 'ready')
    withdraw = whileTrue(store, isWaiting, () => session.offer('continueSaved', () => resume(saved)))
  }

  if (setup.game) {
    solo.play(setup.game)
    return withdraw
  }

  const resumes = setup.saved !== 'offer'
  // A result comes back unasked only where there are screens to show it.
  const wantsResult = setup.saved === 'result' || (resumes && hasSetUpScreen(solo))
  const recall = () => wantsResult && recallResult()
  const stopLooking = openLatest(solo.seat, saves, { recall, resume, begin, offer: resumes ? undefined : offer })
  return together(stopLooking, () => withdraw())
}

/** What the keys and the cards' buttons do between games. */
function offerSoloSteps(solo: Solo): Stop {
  const { session, store, controls } = solo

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
    if (needsSetUp) session.openDialog('setUp')
  }

  /** A step, or what a feature does in its place. */
  const step = (name: StepName, usual: () => void) => () => {
    const own = solo.terms().plugins.find(({ steps }) => steps?.[name])?.steps![name]
    return own ? own(solo, usual) : usual()
  }

  function offerNewGames() {
    const { game } = solo.terms().setup
    // A stray key must not take a host's own game off the screen. Only against the clock is that what players expect.
    const restartKey = game && !isTimed(game.rules) ? [] : [offerRestart(solo, step('again', restart))]
    return together(
      ...restartKey,
      session.offer('playAgain', step('again', playAgain)),
      session.offer('newGame', step('again', newGame)),
    )
  }

  return together(
    offerSteps(solo, {
      begin: step('begin', start),
      resume: step('resume', session.countIn),
      goOn: () => session.request('playAgain'),
    }),
    session.offer('endGame', step('end', controls.end)),
    whileTrue(session.store, ({ policy }) => policy.keepsTime, offerNewGames),
  )
}

/** A notice of data that was set aside stays until the next piece locks. */
const clearNotices = ({ seat, session }: Solo) =>
  seat.follow(({ hasLocked }) => {
    if (hasLocked && !lingers(session.store.getState().trouble)) session.report(null)
  })
