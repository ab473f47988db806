import type { Game } from '@blocks/core'
import type { Match, MatchEvent, MatchPlayback, MatchPlayhead } from '@blocks/core/match'
import { createReplayPlayer, type ReplayPlayer } from '../runtime/drivers/replay'
import type { Arrival } from '../runtime/changes'
import { REPLAY, type SeatDriver } from '../runtime/driver'
import type { Runtime } from '../runtime/runtime'
import type { Playable, Policy, Session } from '../runtime/session'
import { createSignal, type Stop } from '../base/signal'
import { createOwnedStore } from '../base/store'
import { createTable } from '../runtime/table'
import { openPlayerSettings } from './player-settings'
import { seatSetupFor, type MatchSetup } from './setup'

export interface Player {
  readonly name: string
  readonly driver: SeatDriver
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
export interface Scoreboard {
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

export interface TableState extends Scoreboard {
  /** What the parts of each seat read. */
  readonly seats: readonly Runtime[]
  readonly match: Match | null
  /** A replay has the seats for now. */
  readonly watching: { playback: MatchPlayback; player: ReplayPlayer<MatchPlayhead>; players: Player[] } | null
}

export type MatchTable = ReturnType<typeof createMatchTable>

/** A table with a score, and with rounds to watch. An organiser says who sits where, and brings the rounds. */
export function createMatchTable(first: MatchSetup, scoreboard: Scoreboard) {
  let current: Round | undefined
  let stopReplay: Stop | undefined
  let stopListening: Stop | undefined
  const driversOf = (players: readonly Player[]) => players.map(({ driver }) => driver)
  const table = createTable(first, driversOf(scoreboard.players), {
    setupAt: seatSetupFor,
    openChoices: (shelf, { sharesKeyboard }) => openPlayerSettings(shelf, sharesKeyboard),
    controlsFor: () => ({ restart: () => void session.perform('newGame'), undo: () => false, redo: () => false }),
    session: { policy: { keepsTime: true } },
  })
  const session: Session = table.session
  const { runtimes } = table
  const events = createSignal<MatchEvent>()
  const { store, get, set } = createOwnedStore<TableState>({
    ...scoreboard,
    seats: [...runtimes],
    match: null,
    watching: null,
  })

  function seat(players: readonly Player[]) {
    if (table.arrange(driversOf(players))) set({ seats: [...runtimes] })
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
    session.setPolicy(round.policy)
    session.play(round.playable)
  }

  return {
    ...table,
    store,
    setup: table.terms,
    /** Hears who attacks whom, in play and in a replay. */
    on: events.on,
    play,

    /** The organiser's word on the players and the score. A change of players needs a new round to go with it. */
    announce(changes: Partial<Scoreboard>) {
      set(changes)
      if (!get().watching) seat(get().players)
    },

    /** Gives the seats to a replay, until `stopWatching` or the next round. */
    watch(playback: MatchPlayback) {
      stopReplay?.()
      const player = createReplayPlayer(() => playback.playFrom(0), true)
      const players = playback.names.map((name): Player => ({ name, driver: REPLAY }))
      session.closeDialog()
      set({ watching: { playback, player, players } })
      seat(players)
      session.setPolicy({ keepsTime: true })
      stopReplay = player.connect(session, (head) => show(head.games, head))
    },

    stopWatching() {
      if (current && get().watching) play(current, 'restored')
    },
  }
}
