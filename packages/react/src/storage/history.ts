import { isRace, type Game, type Rules } from '@blocks/core'
import { isStudy } from '../config/modes'
import { statisticsOf } from '../base/statistics-of'
import { replayOf } from '../base/replay-text'
import { asObject } from './entries'
import { idOfRules } from './progress'
import type { Shelf } from './shelf'

/** A game that is over. One carried over from the records has no date, and only what they kept. */
export interface PastGame {
  /** When it ended, as `Date.now()` gives it. */
  readonly endedAt?: number
  readonly score?: number
  readonly lines?: number
  readonly timeMs?: number
  readonly pieces?: number
  readonly presses?: number
  readonly faults?: number
}

export interface BestGame {
  readonly game: PastGame
  /** Higher is better, in any mode, so two histories can be merged without their rules. */
  readonly merit: number
  readonly splits: readonly number[]
  readonly replay?: string
}

export interface ModeHistory {
  /** Oldest first. */
  readonly games: readonly PastGame[]
  readonly best?: BestGame
}

/** By the id of the rules. The mode that was played last comes last. */
export type History = Readonly<Record<string, ModeHistory>>

const MAX_GAMES = 100
export const MAX_SPLITS = 100
/** In characters. Browsers allow a site about five million, which the host and the saved games need too. */
const MAX_HISTORY_LENGTH = 500_000
const MAX_REPLAY_LENGTH = 200_000

/** The latest time that a `Date` can hold. */
const MAX_NUMBER = 8.64e15

const isCount = (value: unknown) => typeof value === 'number' && value >= 0 && value <= MAX_NUMBER
const isPastGame = (game: PastGame) =>
  Object.values(asObject(game)).every((value) => value === undefined || isCount(value))
const isBestGame = ({ game, merit, splits, replay = '' }: BestGame) =>
  isPastGame(game) && Number.isFinite(merit) && splits.every(isCount) && typeof replay === 'string'

/** Throws unless stored data is a history. */
function checkHistory(history: History): History {
  for (const { games, best } of Object.values(asObject(history))) {
    if (!games.every(isPastGame) || (best !== undefined && !isBestGame(best))) throw new TypeError()
  }
  return history
}

/** What a game adds to its mode's history: nothing if no piece was placed, or if it is a race that was not finished. */
function historyOfGame(played: Game): ModeHistory | undefined {
  const { rules } = played
  const { score, lines, timeMs, pieces, over } = played.snapshot()
  if (!pieces || (isRace(rules) && over?.reason !== 'finished')) return
  const { presses, finesseFaults: faults, splits = [] } = statisticsOf(played) ?? {}
  const game: PastGame = { endedAt: Date.now(), score, lines, timeMs, pieces, presses, faults }
  if (isStudy(rules)) return { games: [game] }
  const replay = replayOf(played)
  const best: BestGame = {
    game,
    merit: isRace(rules) ? -timeMs : score,
    splits: splits.slice(0, MAX_SPLITS),
    replay: replay && replay.length <= MAX_REPLAY_LENGTH ? replay : undefined,
  }
  return { games: [game], best }
}

const identityOf = ({ endedAt, score, timeMs }: PastGame) => `${endedAt} ${score} ${timeMs}`

/** The games of both, each once, and the better of their bests. Of two that are as good, ours stays. */
function mergeMode(ours: ModeHistory | undefined, theirs: ModeHistory): ModeHistory {
  const { games: ourGames = [], best: ourBest } = ours ?? {}
  const known = new Set(ourGames.map(identityOf))
  const games = [...ourGames, ...theirs.games.filter((game) => !known.has(identityOf(game)))]
  const theirsIsBetter = (theirs.best?.merit ?? -Infinity) > (ourBest?.merit ?? -Infinity)
  return {
    games: games.sort((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0)).slice(-MAX_GAMES),
    best: theirsIsBetter ? theirs.best : ourBest,
  }
}

const lastPlayed = ({ games }: ModeHistory) => games.at(-1)?.endedAt ?? 0

/** Drops replays and then whole modes, those played longest ago first, until the history is within its limit. */
function withinLimit(history: History): History {
  const modes = Object.entries(history).sort(([, a], [, b]) => lastPlayed(a) - lastPlayed(b))
  let excess = JSON.stringify(history).length - MAX_HISTORY_LENGTH
  for (const entry of modes) {
    const { games, best } = entry[1]
    if (excess <= 0 || !best?.replay) continue
    excess -= best.replay.length
    entry[1] = { games, best: { ...best, replay: undefined } }
  }
  while (excess > 0) excess -= JSON.stringify(Object.fromEntries([modes.shift()!])).length - '{'.length
  return Object.fromEntries(modes)
}

/** Two histories as one. Merging the same one again changes nothing. */
export function mergeHistories(ours: History, theirs: History): History {
  const merged = new Map(Object.entries(ours))
  for (const [id, mode] of Object.entries(theirs)) merged.set(id, mergeMode(merged.get(id), mode))
  return withinLimit(Object.fromEntries(merged))
}

export function openHistory(shelf: Shelf) {
  const slot = shelf.open({ name: 'history', extras: 'replay', parse: checkHistory, merge: mergeHistories })
  const read = () => slot.read() ?? {}

  return {
    of: (rules: Rules): ModeHistory => read()[idOfRules(rules)] ?? { games: [] },
    add(game: Game) {
      const added = historyOfGame(game)
      if (!added) return
      const before = read()
      const write = (mode: ModeHistory) => slot.write(mergeHistories(before, { [idOfRules(game.rules)]: mode }))
      if (write(added) || !shelf.isStored || !added.best?.replay) return
      // The figures may fit where the replay does not. If neither does, this page at least has both.
      if (!write({ ...added, best: { ...added.best, replay: undefined } })) write(added)
    },
  }
}
