import { encodeReplay } from '../replay/encode'
import { openReplay } from '../replay/open'
import type { Playback } from '../replay/playback'
import type { Rules } from '../rules/types'
import { auditRound, type Played } from './audit'
import { readHeader, type Header } from './header'
import { createMatchPlayhead, type MatchPlayhead } from './playhead'
import { playLocal, readLocal } from './restore'
import type { MatchEvent, MatchSnapshot } from './types'

/** The replay of a match, which can be looked at in any order. */
export interface MatchPlayback {
  /** Whether it is a round that a server refereed. */
  readonly online: boolean
  readonly rules: Rules
  /** As given. */
  readonly seed: string
  readonly names: readonly string[]
  /** The time in play that the longest game reaches. */
  readonly durationMs: number
  /** Who attacked whom, in order of time. */
  readonly attacks: readonly Extract<MatchEvent, { type: 'attack' }>[]
  /** The seats that the server put out of an online round. */
  readonly forfeits: readonly number[]
  /** The match at its end. */
  readonly result: MatchSnapshot
  /** Each seat's own replay, with its locks and clears. */
  readonly seats: readonly Playback[]
  /** A playhead for all the seats in step, which starts after all that happened up to and in that millisecond. */
  playFrom(ms: number): MatchPlayhead
}

function surveyLocal(header: Header): Played {
  const events: MatchEvent[] = []
  const { match } = playLocal(header, readLocal(header), events)
  return { games: match.games, events, forfeits: [], result: match.snapshot() }
}

/** Opens a local match or an online round for watching. Words, quotes or a whole link around the text do not matter. */
export function openMatch(text: string): MatchPlayback {
  const header = readHeader(text)
  const { rules, seed, players } = header.setup
  const online = header.kind === 'online'
  const { games, events, forfeits, result } = online ? auditRound(header) : surveyLocal(header)
  const seats = games.map((game) => openReplay(encodeReplay(game)))
  return {
    online,
    rules,
    seed,
    names: players.map(({ name }) => name),
    durationMs: result.timeMs,
    attacks: events.filter((event) => event.type === 'attack'),
    forfeits,
    result,
    seats,
    playFrom(ms) {
      const playheads = seats.map((seat) => seat.playFrom(ms))
      return createMatchPlayhead(playheads, events, result)
    },
  }
}
