import type { Match } from '@blocks/core/match'
import { createContext, useContext, useMemo } from 'react'
import { useSessionState, useStore } from '../hooks'
import { championOf } from './series'
import type { RoundResult, MatchTable, TableState } from './table'

/** What the parts of a match are given. */
export interface MatchRuntime {
  readonly table: MatchTable
  /** The address at which a round's replay can be watched. */
  linkTo(replay: string): string
  /** Shows a round that the player chose to watch. */
  watch(replay: string): void
  /** Begins a new match against this level of the bot. */
  chooseLevel?(level: number): void
}

export const MatchContext = /* @__PURE__ */ createContext<MatchRuntime | null>(null)

export function useMatchRuntime(user: string): MatchRuntime {
  const runtime = useContext(MatchContext)
  if (!runtime) throw new Error(`${user} must be inside a <MatchProvider>.`)
  return runtime
}

export const useTable = <T>({ store }: MatchTable, selector: (state: TableState) => T): T => useStore(store, selector)

/** Those in the seats: the players, or those of the replay that is being watched. */
export const seatedPlayers = ({ watching, players }: TableState) => watching?.players ?? players

/** The seat of the first person on this device. A spectator has none. */
export const ownSeatOf = (state: TableState) => seatedPlayers(state).findIndex(({ driver }) => driver.takesInput)

/** A match as it stands. */
export interface MatchState {
  /** Of the round. `waiting` is for other players, online. */
  readonly status: 'ready' | 'waiting' | 'countdown' | 'playing' | 'paused' | 'over'
  /** From 1. */
  readonly round: number
  readonly firstTo: number
  /** By seat. */
  readonly players: readonly { readonly name: string; readonly wins: number }[]
  /** Of the round, once it is over. */
  readonly result: RoundResult | null
  /** The seat that has won the whole match, once one has. */
  readonly champion: number | null
  /** The engine's match, for this round. Null on a server, and online. */
  readonly match: Match | null
}

export function useMatchStatus(table: MatchTable): MatchState['status'] {
  const inSession = useSessionState(table, ({ status, countdown }) => (countdown ? 'countdown' : status))
  const { isWaiting, watching, result, match } = useTable(table, (state) => state)
  // The session is then playing the replay.
  if (watching) return result ? 'over' : (match?.snapshot().status ?? 'waiting')
  return isWaiting ? 'waiting' : inSession
}

/** Reads the match of the nearest `MatchProvider`, or what `selector` takes from it. It does not change with each move. */
export function useMatch(): MatchState
export function useMatch<T>(selector: (state: MatchState) => T): T
export function useMatch(selector = (state: MatchState): unknown => state) {
  const { table } = useMatchRuntime('useMatch')
  const status = useMatchStatus(table)
  const state = useTable(table, (all) => all)
  return selector(
    useMemo(() => {
      const { round, firstTo, result, match } = state
      const players = state.players.map(({ name, wins = 0 }) => ({ name, wins }))
      return { status, round, firstTo, players, result, champion: championOf(state), match }
    }, [status, state]),
  )
}
