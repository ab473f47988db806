import { createSignal, together, type Stop } from '../base/signal'
import type { AllSettings, Settings } from '../config/settings'
import type { Setup } from '../config/setup'
import { playerOf } from '../storage/player'
import { openShelf, type Shelf } from '../storage/shelf'
import { createControls, type OwnControls } from './controls'
import type { SeatDriver } from './driver'
import type { Plugin } from './feature'
import { createRouter } from './router'
import { createRunning } from './running'
import type { Runtime } from './runtime'
import type { Seat } from './seat'
import { createSession, type SessionState } from './session'

/** What any provider's props come to. */
export interface Terms {
  readonly storageKey: string | null
  readonly playerToken?: string
  readonly plugins: readonly Plugin[]
}

/** What the players have chosen, by seat. */
export interface Choices {
  read(index: number): Settings
  change(index: number, changes: Settings, current: readonly AllSettings[]): void
  follow(onChange: () => void): Stop
}

/** What differs between a solo game and a match. */
interface Kind<Own extends Terms> {
  setupAt(terms: Own, index: number): Setup
  openChoices(shelf: Shelf, terms: Own): Choices
  controlsFor(seat: Seat): OwnControls
  readonly session: Pick<SessionState, 'policy'> & Partial<SessionState>
}

type Whose = Pick<Terms, 'storageKey' | 'playerToken'>

export const isSamePlayer = (one: Whose, other: Whose) =>
  one.storageKey === other.storageKey && playerOf(one.playerToken) === playerOf(other.playerToken)

export type Table<Own extends Terms = Terms> = ReturnType<typeof createTable<Own>>

/** One to four seats on one session, with the players' storage, their settings and the features. Others bring the games. */
export function createTable<Own extends Terms>(first: Own, drivers: readonly SeatDriver[], kind: Kind<Own>) {
  let terms = first
  const session = createSession({ lock: kind.setupAt(terms, 0).lock, ...kind.session })
  const router = createRouter(session)
  const runtimes: Runtime[] = []
  const settingsChanges = createSignal()
  const started = createRunning((plugin: Plugin) => plugin.start?.(shelf))
  const followers = createRunning((runtime: Runtime) => {
    const following = createRunning((plugin: Plugin) => plugin.follow?.(runtime))
    following.keep(terms.plugins)
    return together(
      pluginChanges.on(() => following.keep(terms.plugins)),
      () => following.keep([]),
    )
  })
  const pluginChanges = createSignal()
  let shelf = openShelf({ ...terms, report: session.report })
  /** Undefined until the table is in a page, as nothing may be read before. */
  let choices: Choices | undefined
  let stopFollowingChoices: Stop | undefined

  function applySettings() {
    for (const { seat, index } of runtimes) seat.configure(kind.setupAt(terms, index), choices?.read(index) ?? {})
    settingsChanges.emit()
  }

  function addSeat(index: number, driver: SeatDriver): Runtime {
    const seat = session.addSeat(kind.setupAt(terms, index), driver)
    function changeSettings(changes: Settings) {
      const current = runtimes.map(({ store }) => store.getState().settings)
      ;(choices ?? kind.openChoices(shelf, terms)).change(index, changes, current)
      applySettings()
    }
    const parts = { index, seat, session, router, store: seat.store, on: seat.on, changeSettings }
    return { ...parts, controls: createControls(parts, kind.controlsFor(seat)) }
  }

  /** Makes a seat for each driver. Returns whether that is another number of seats than before. */
  function arrange(next: readonly SeatDriver[]) {
    const isOtherCount = runtimes.length !== next.length
    for (const { seat } of runtimes.splice(next.length)) session.removeSeat(seat)
    next.forEach((driver, index) => (runtimes[index] ??= addSeat(index, driver)).seat.setDriver(driver))
    if (isOtherCount && choices) applySettings()
    if (session.store.getState().live) followers.keep(runtimes)
    return isOtherCount
  }
  arrange(drivers)

  return {
    session,
    router,
    runtimes: runtimes as readonly Runtime[],
    arrange,
    terms: () => terms,
    /** All that is stored about the player. */
    shelf: () => shelf,
    /** Hears that the seats have new settings or props. */
    onSettings: settingsChanges.on,

    /** Enters the page, or takes new props there. */
    configure(next: Own) {
      if (!isSamePlayer(terms, next)) shelf = openShelf({ ...next, report: session.report })
      terms = next
      started.keep(terms.plugins)
      choices = kind.openChoices(shelf, terms)
      stopFollowingChoices?.()
      stopFollowingChoices = choices.follow(applySettings)
      session.setLock(kind.setupAt(terms, 0).lock)
      applySettings()
      session.setLive(true)
      pluginChanges.emit()
      followers.keep(runtimes)
    },

    /** Leaves the page. `configure` brings the same games back. */
    suspend() {
      stopFollowingChoices?.()
      session.setLive(false)
      followers.keep([])
      started.keep([])
    },
  }
}
