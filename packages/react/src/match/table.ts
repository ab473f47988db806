import type { Game } from '@blocks/core'
import type { Match, MatchEvent, MatchPlayback, MatchPlayhead } from '@blocks/core/match'
import { createReplayPlayer, type ReplayPlayer } from '../runtime/drivers/replay'
import { createRouter } from '../runtime/router'
import type { Arrival } from '../runtime/changes'
import { createControls } from '../runtime/controls'
import type { Runtime } from '../runtime/runtime'
import { createSession, type Playable, type Policy } from '../runtime/session'
import { createSignal, type Stop } from '../base/signal'
import { openShelf } from '../storage/shelf'
import { whileTrue, createOwnedStore } from '../base/store'
import type { DriverKind } from '../runtime/store'
import { openPlayerSettings } from './player-settings'
import { seatSetupFor, type MatchSetup } from './setup'

export interface Player {
  readonly name: string
  readonly driver: DriverKind
  /** Rounds won. Undefined in a replay, which is of one round. */
  readonly wins?: number
  /** A word on how they are, such as that they are away. */
  readonly note?: string
}

/** How a round ended. */
export interface RoundResult {
  /** The winner's seat, or null after a draw. */
  readonly winner: number | null
  /** Each seat's place, from 1. */
  readonly places: readonly number[]
  /** For `openMatch` and `verifyMatch`. Null for a round that outgrew the limits of a replay. */
  readonly replay: string | null
}

/** One round, as the table plays it. */
export interface Round {
  readonly playable: Playable
  readonly games: readonly Game[]
  readonly policy: Policy
  /** Online there is none, as the server holds the match. */
  readonly match?: Match
  on(listener: (event: MatchEvent) => void): Stop
}

/** What the organiser says of the match. */
export interface Standing {
  readonly players: readonly Player[]
  /** From 1. */
  readonly round: number
  readonly firstTo: number
  readonly result: RoundResult | null
  /** It cannot begin until someone else has come, or is ready. */
  readonly isWaiting?: boolean
  /** The bot's level, and the highest that the player has beaten. */
  readonly bot?: { readonly level: number; readonly beaten: number }
}

export interface TableState extends Standing {
  /** What the parts of each seat read. */
  readonly seats: readonly Runtime[]
  readonly match: Match | null
  /** A replay has the seats for now. */
  readonly watching: { playback: MatchPlayback; player: ReplayPlayer<MatchPlayhead>; players: Player[] } | null
}

export type Table = ReturnType<typeof createTable>

/** The seats of a match, on one session. An organiser says who sits where, and brings the rounds. */
export function createTable(first: MatchSetup, standing: Standing) {
  let setup = first
  let current: Round | undefined
  let stopReplay: Stop | undefined
  let stopListening: Stop | undefined
  let stopFollowing: Stop | undefined
  const session = createSession({ policy: { keepsTime: true }, lock: setup.lock })
  const router = createRouter(session)
  const events = createSignal<MatchEvent>()
  const settingsChanges = createSignal()
  const runtimes: Runtime[] = []
  let shelf = openShelf({ ...setup, report: session.report })
  /** Nothing is read before the table is in a page. */
  let settings = openPlayerSettings(openShelf({ storageKey: null }))

  function addSeat(index: number, driver: DriverKind): Runtime {
    const seat = session.addSeat(seatSetupFor(setup, index), driver)
    return {
      seat,
      session,
      router,
      store: seat.store,
      on: seat.on,
      controls: createControls(session, seat, {
        restart: () => session.perform('newGame'),
        focus: router.focus,
        undo: () => false,
        redo: () => false,
      }),
      changeSettings(changes) {
        settings.change(
          setup.sharesKeyboard ? index : null,
          changes,
          runtimes.map(({ store }) => store.getState().settings),
        )
        applySettings()
      },
    }
  }

  function applySettings() {
    runtimes.forEach(({ seat }, index) => {
      seat.configure(seatSetupFor(setup, index), settings.read(setup.sharesKeyboard ? index : null))
    })
    settingsChanges.emit()
  }

  /** Makes as many seats as there are players. Returns whether that is as many as before. */
  function arrange(players: readonly Player[]) {
    const isSameCount = runtimes.length === players.length
    for (const { seat } of runtimes.splice(players.length)) session.removeSeat(seat)
    players.forEach(({ driver }, index) => (runtimes[index] ??= addSeat(index, driver)).seat.setDriver(driver))
    return isSameCount
  }

  arrange(standing.players)
  const { store, get, set } = createOwnedStore<TableState>({
    ...standing,
    seats: [...runtimes],
    match: null,
    watching: null,
  })

  function seat(players: readonly Player[]) {
    if (arrange(players)) return
    applySettings()
    set({ seats: [...runtimes] })
  }

  function show(games: readonly Game[], source: Pick<Round, 'on'>, cause?: Arrival) {
    stopListening?.()
    games.forEach((game, index) => runtimes[index]!.seat.place(game, { cause, hidesDeal: !get().watching }))
    stopListening = source.on(events.emit)
  }

  function play(round: Round, cause?: Arrival) {
    stopReplay?.()
    stopReplay = undefined
    current = round
    set({ match: round.match ?? null, watching: null })
    seat(get().players)
    show(round.games, round, cause)
    session.configure(round.policy, setup.lock)
    session.play(round.playable)
  }

  return {
    store,
    session,
    router,
    setup: () => setup,
    /** All that is stored about the player. */
    shelf: () => shelf,
    /** Hears who attacks whom, in play and in a replay. */
    on: events.on,
    onSettings: settingsChanges.on,
    play,

    /** Takes the props, in a page. */
    configure(next: MatchSetup) {
      if (next.storageKey !== setup.storageKey) shelf = openShelf({ ...next, report: session.report })
      settings = openPlayerSettings(shelf)
      stopFollowing?.()
      stopFollowing = whileTrue(
        runtimes[0]!.store,
        ({ live }) => live,
        () => settings.follow(applySettings),
      )
      setup = next
      applySettings()
      session.configure(session.store.getState().policy, next.lock)
      session.setLive(true)
    },

    /** The organiser's word on the players and the score. A change of players needs a new round to go with it. */
    announce(changes: Partial<Standing>) {
      set(changes)
      if (!get().watching) seat(get().players)
    },

    /** Gives the seats to a replay, until `stopWatching` or the next round. */
    watch(playback: MatchPlayback) {
      stopReplay?.()
      const player = createReplayPlayer(() => playback.playFrom(0), true)
      const players = playback.names.map((name): Player => ({ name, driver: 'replay' }))
      session.closeDialog()
      set({ watching: { playback, player, players } })
      seat(players)
      session.configure({ keepsTime: true }, setup.lock)
      stopReplay = player.connect(session, (head) => show(head.games, head))
    },

    stopWatching() {
      if (current && get().watching) play(current, 'restored')
    },
  }
}
