import { createGame, presets, type Game } from '@blocks/core'
import { isStudy, type ModeOptions } from '../config/modes'
import { handlingOf, mergeSettings, type AllSettings } from '../config/settings'
import type { Setup } from '../config/setup'
import { createRouter } from './router'
import { openSettings } from '../storage/settings'
import { openShelf, type Shelf } from '../storage/shelf'
import { playerOf } from '../storage/player'
import { createUndo } from './subscribers/undo'
import { createControls } from './controls'
import type { Runtime } from './runtime'
import type { Placing } from './seat'
import { createSession, type Policy } from './session'
import type { Stop } from '../base/signal'
import type { DriverKind } from './store'

/** Gives the seat of a solo session its game and its inputs. */
export interface Driver {
  readonly kind: DriverKind
  policy(table: Table, settings: AllSettings): Policy
  /** Puts a game in the seat, and returns the function that gets up from it. */
  sit(solo: Solo): Stop
}

/** The provider's props, as far as the session needs them. */
export interface Table {
  readonly setup: Setup
  readonly storageKey: string | null
  readonly playerToken?: string
  /** False when the host advances the game. */
  readonly clock: boolean
  readonly takesKeys: boolean
}

/** The runtime of a `GameProvider`. */
export interface Solo extends Runtime {
  table(): Table
  /** All that is stored about the player. */
  shelf(): Shelf
  /** Makes a game from the props and the player's settings. */
  deal(seed?: string | number, choices?: ModeOptions): Game
  /** Puts a game in the seat, and on the clock. */
  play(game: Game, placing?: Placing): void
  /** Gives up the game for a new one. */
  restart(seed?: string | number, placing?: Pick<Placing, 'choices' | 'hidesDeal'>): void
  /** Takes the props, in a page. It starts another game only if they mean another. */
  configure(table: Table): void
  /** Leaves the page. `configure` brings the same game back. */
  suspend(): void
  /** Seats another driver. With none, the usual one comes back. */
  drive(driver?: Driver): void
}

const isSamePlayer = (one: Table, other: Table) =>
  one.storageKey === other.storageKey && playerOf(one.playerToken) === playerOf(other.playerToken)

const isSameGame = (one: Table, other: Table) =>
  isSamePlayer(one, other) && one.setup.game === other.setup.game && one.setup.identity === other.setup.identity

/** A session of one seat. It follows the provider's props, and seats one driver at a time. */
export function createSolo(first: Table, usualDriver: Driver): Solo {
  let table = first
  let driver = usualDriver
  let getUp: Stop | undefined
  const session = createSession({
    policy: driver.policy(table, mergeSettings(table.setup.settings)),
    lock: table.setup.lock,
    offered: ['pause', 'restart'],
  })
  const seat = session.addSeat(table.setup, driver.kind)
  const { getState } = seat.store
  const router = createRouter(session)
  const undo = createUndo(seat, (game, cause) => play(game, { cause, choices: getState().choices }))
  let shelf = openShelf({ ...table, report: session.report })
  let stopFollowing: Stop | undefined

  function play(game: Game, placing?: Placing) {
    seat.place(game, placing)
    session.play(game)
    // A game from before, saved or taken back, has the handling of its time.
    applyHandling()
  }

  function deal(seed?: string | number, choices?: ModeOptions): Game {
    const { setup, settings } = getState()
    return createGame({
      rules: choices && setup.profile.setUp ? presets[setup.mode!]({ ...setup.options, ...choices }) : setup.rules,
      seed: seed ?? setup.seed,
      board: setup.board,
      queue: setup.queue,
      handling: handlingOf(settings),
      record: true,
    })
  }

  function restart(seed?: string | number, placing?: Pick<Placing, 'choices' | 'hidesDeal'>) {
    // Nothing would advance a game of ours.
    if (!table.clock) return
    const choices = placing?.choices ?? getState().choices
    const game = deal(seed, choices)
    session.catchUp()
    seat.tellEnding()
    session.closeDialog()
    play(game, { ...placing, choices, abandons: true })
  }

  function applySettings() {
    seat.configure(table.setup, openSettings(shelf).read())
    session.configure(driver.policy(table, getState().settings), table.setup.lock)
  }

  /** New handling reaches a game that has not begun, and one in which no time is kept. Others keep theirs. */
  function applyHandling() {
    const { game, settings, isHosts, driver } = getState()
    const isOpenToIt = game.snapshot().status === 'ready' || isStudy(game.rules)
    if (isHosts || driver !== 'person' || !isOpenToIt) return
    session.timed(() => game.setHandling(handlingOf(settings)))
  }

  function takeSettings() {
    applySettings()
    applyHandling()
  }

  /** Stops the game where it stands. A game of the host's is the host's to pause, and a replay has no player to wait for. */
  function putAway() {
    if (!getUp) return
    session.catchUp()
    seat.tellEnding()
    if (!getState().isHosts && driver.kind !== 'replay') session.pause()
    seat.publish()
  }

  function unseat() {
    putAway()
    getUp?.()
    getUp = undefined
  }

  function settleIn() {
    seat.setDriver(driver.kind)
    applySettings()
    session.setLive(true)
    if (!getUp) {
      session.closeDialog()
      // Published only once the driver is seated, as a host may answer its first game with a call.
      session.timed(() => (getUp = driver.sit(solo)))
    }
    applyHandling()
  }

  const solo: Solo = {
    seat,
    session,
    router,
    store: seat.store,
    on: seat.on,
    controls: createControls(session, seat, {
      restart: (options) => restart(options?.seed),
      focus: router.focus,
      undo: undo.undo,
      redo: undo.redo,
    }),
    changeSettings(changes) {
      openSettings(shelf).change(changes)
      takeSettings()
    },
    table: () => table,
    shelf: () => shelf,
    deal,
    play,
    restart,

    configure(next) {
      if (!isSameGame(table, next)) unseat()
      if (!isSamePlayer(table, next)) shelf = openShelf({ ...next, report: session.report })
      table = next
      stopFollowing?.()
      stopFollowing = openSettings(shelf).follow(takeSettings)
      settleIn()
    },

    suspend() {
      stopFollowing?.()
      putAway()
      session.setLive(false)
    },

    drive(next = usualDriver) {
      if (next === driver) return
      unseat()
      driver = next
      if (getState().live) settleIn()
    },
  }
  return solo
}
