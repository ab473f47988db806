import { createGame, presets, type Game } from '@blocks/core'
import type { Stop } from '../base/signal'
import { isStudy, takesChoices, type ModeOptions } from '../config/modes'
import { handlingOf, mergeSettings, type AllSettings } from '../config/settings'
import type { Setup } from '../config/setup'
import { openSettings } from '../storage/settings'
import type { Shelf } from '../storage/shelf'
import type { SeatDriver } from './driver'
import type { Runtime } from './runtime'
import type { Placing } from './seat'
import type { Policy } from './session'
import { createUndo } from './subscribers/undo'
import { createTable, isSamePlayer, type Choices, type Terms } from './table'

/** A driver that brings its games too, as the only seat at its table has nobody to agree them with. */
export interface SoloDriver extends SeatDriver {
  policy(terms: SoloTerms, settings: AllSettings): Policy
  /** Puts a game in the seat, and returns the function that gets up from it. */
  sit(solo: Solo): Stop
}

export interface SoloTerms extends Terms {
  readonly setup: Setup
  /** False when the host advances the game. */
  readonly clock: boolean
  readonly takesKeys: boolean
}

/** The runtime of a `GameProvider`. */
export interface Solo extends Runtime {
  terms(): SoloTerms
  /** All that is stored about the player. */
  shelf(): Shelf
  /** Makes a game from the props and the player's settings. */
  deal(seed?: string | number, choices?: ModeOptions): Game
  /** Puts a game in the seat, and on the clock. */
  play(game: Game, placing?: Placing): void
  /** Gives up the game for a new one. */
  restart(seed?: string | number, placing?: Pick<Placing, 'choices' | 'hidesDeal'>): void
  /** Takes the props, in a page. It starts another game only if they mean another. */
  configure(terms: SoloTerms): void
  /** Leaves the page. `configure` brings the same game back. */
  suspend(): void
  /** Seats another driver. With none, the usual one comes back. */
  drive(driver?: SoloDriver): void
}

export const isSolo = (runtime: Runtime): runtime is Solo => 'drive' in runtime

function isSameGame(one: SoloTerms, other: SoloTerms) {
  const [attending, others] = [one, other].map(({ plugins }) => plugins.filter(({ attend }) => attend))
  return (
    isSamePlayer(one, other) &&
    (['game', 'signature', 'identity'] as const).every((name) => one.setup[name] === other.setup[name]) &&
    attending!.length === others!.length &&
    attending!.every((plugin) => others!.includes(plugin))
  )
}

function openChoices(shelf: Shelf): Choices {
  const { read, follow, change } = openSettings(shelf)
  return { read, follow, change: (_, changes) => change(changes) }
}

/** A table of one seat. It follows the provider's props, and seats one driver at a time. */
export function createSolo(first: SoloTerms, usualDriver: SoloDriver): Solo {
  let driver = usualDriver
  let getUp: Stop | undefined
  const table = createTable(first, [driver], {
    setupAt: ({ setup }) => setup,
    openChoices,
    controlsFor: (seat) => ({
      restart: (options) => restart(options?.seed),
      ...createUndo(seat, (game, cause) => play(game, { cause, choices: getState().choices })),
    }),
    session: { policy: driver.policy(first, mergeSettings(first.setup.settings)), offered: ['pause', 'restart'] },
  })
  const runtime = table.runtimes[0]!
  const { session, seat } = runtime
  const { getState } = seat.store

  function play(game: Game, placing?: Placing) {
    seat.place(game, placing)
    session.play(game)
    // A game from before, saved or taken back, has the handling of its time.
    applyHandling()
  }

  function deal(seed?: string | number, choices?: ModeOptions): Game {
    const { setup, settings } = getState()
    if (setup.opening) return setup.opening()
    return createGame({
      rules:
        choices && takesChoices(setup.profile) ? presets[setup.mode!]({ ...setup.options, ...choices }) : setup.rules,
      seed: seed ?? setup.seed,
      board: setup.board,
      queue: setup.queue,
      handling: handlingOf(settings),
      record: true,
    })
  }

  function restart(seed?: string | number, placing?: Pick<Placing, 'choices' | 'hidesDeal'>) {
    // Nothing would advance a game of ours.
    if (!table.terms().clock) return
    const choices = placing?.choices ?? getState().choices
    const game = deal(seed, choices)
    session.catchUp()
    seat.tellEnding()
    session.closeDialog()
    play(game, { ...placing, choices, abandons: true })
  }

  const applyPolicy = () => session.setPolicy(driver.policy(table.terms(), getState().settings))

  /** New handling reaches a game that has not begun, and one in which no time is kept. Others keep theirs. */
  function applyHandling() {
    const { game, settings, isHosts } = getState()
    const isOpenToIt = game.snapshot().status === 'ready' || isStudy(game.rules)
    if (!isHosts && driver.takesInput && isOpenToIt) session.timed(() => game.setHandling(handlingOf(settings)))
  }

  table.onSettings(() => {
    applyPolicy()
    if (getUp) applyHandling()
  })

  /** Stops the game where it stands. A game of the host's is the host's to pause, and a replay has no player to wait for. */
  function putAway() {
    if (!getUp) return
    session.catchUp()
    seat.tellEnding()
    if (!getState().isHosts && !driver.isRecorded) session.pause()
    seat.publish()
  }

  function unseat() {
    putAway()
    getUp?.()
    getUp = undefined
  }

  function seatDriver() {
    if (getUp) return
    table.arrange([driver])
    applyPolicy()
    session.closeDialog()
    // Published only once the driver is seated, as a host may answer its first game with a call.
    session.timed(() => (getUp = driver.sit(solo)))
  }

  const solo: Solo = Object.assign(runtime, {
    terms: table.terms,
    shelf: table.shelf,
    deal,
    play,
    restart,

    configure(next: SoloTerms) {
      if (!isSameGame(table.terms(), next)) unseat()
      table.configure(next)
      seatDriver()
    },

    suspend() {
      putAway()
      table.suspend()
    },

    drive(next = usualDriver) {
      if (next === driver) return
      unseat()
      driver = next
      if (getState().live) seatDriver()
    },
  })
  return solo
}
