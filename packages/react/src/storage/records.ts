import { isRace, type Rules, type Snapshot } from '@blocks/core'
import { asObject, type Progress } from './entries'
import { idOfRules, idOfSeed } from './progress'
import type { Shelf } from './shelf'

interface Best {
  readonly score: number
  /** The highest level, or stage. */
  readonly level: number
  /** The fastest finish. */
  readonly timeMs?: number
}

interface Run {
  readonly score: number
  readonly lines: number
  readonly timeMs: number
}

/** How a game stands against earlier ones under its rules. */
export interface Standing {
  readonly best?: Best
  /** The record as it was before the game that has just ended. */
  readonly bestBefore?: Best
  /** The game that has just ended beat the record. */
  readonly isBest?: boolean
  /** The browser did not take the record of the game that has just ended. */
  readonly isUnkept?: boolean
  /** Runs under the same rules and seed, oldest first; the last has just ended. */
  readonly runs?: readonly Run[]
}

export interface Records {
  readonly best: Record<string, Best>
  readonly runs: Record<string, readonly Run[]>
}

const MAX_RULE_SETS = 200
const MAX_CONDITIONS = 100
const MAX_MERGED_RUNS = 20

/** Throws unless stored data is records. */
function checkRecords(records: Records): Records {
  const numbers = [
    ...Object.values(asObject(records.best)).map(({ score, level, timeMs = 0 }) => [score, level, timeMs]),
    ...Object.values(asObject(records.runs)).flatMap((runs) => runs.map((run) => [run.score, run.lines, run.timeMs])),
  ]
  if (!numbers.flat().every((number) => Number.isFinite(number) && number >= 0)) throw new TypeError()
  return records
}

/** Puts an entry last, and drops those that have gone longest without one. */
const withNewest = <T>(entries: Record<string, T>, id: string, entry: T, max: number) =>
  Object.fromEntries([...Object.entries(entries).filter(([other]) => other !== id), [id, entry] as const].slice(-max))

/** The latest runs, but never without the best: when that would go, the oldest of the others goes. */
function latestWithBest(runs: readonly Run[], max: number): readonly Run[] {
  const best = runs.reduce((leader, run) => (run.score > leader.score ? run : leader))
  const latest = runs.slice(-max)
  return latest.includes(best) ? latest : [best, ...latest.slice(1)]
}

/** The entries of both. Ours come last, so that they are the last to be dropped. */
function mergeById<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  max: number,
  both: (ours: T, theirs: T) => T,
) {
  const merged = new Map(Object.entries(theirs))
  for (const [id, entry] of Object.entries(ours)) {
    const other = merged.get(id)
    merged.delete(id)
    merged.set(id, other ? both(entry, other) : entry)
  }
  return Object.fromEntries([...merged].slice(-max))
}

const betterOf = (ours: Best, theirs: Best): Best => ({
  score: Math.max(ours.score, theirs.score),
  level: Math.max(ours.level, theirs.level),
  timeMs: (theirs.timeMs ?? Infinity) < (ours.timeMs ?? Infinity) ? theirs.timeMs : ours.timeMs,
})

function runsOfBoth(ours: readonly Run[], theirs: readonly Run[]) {
  const others = theirs.filter((run) => !ours.some(({ score, timeMs }) => score === run.score && timeMs === run.timeMs))
  return others.length ? latestWithBest([...others, ...ours], MAX_MERGED_RUNS) : ours
}

const merge = (ours: Records, theirs: Records): Records => ({
  best: mergeById(ours.best, theirs.best, MAX_RULE_SETS, betterOf),
  runs: mergeById(ours.runs, theirs.runs, MAX_CONDITIONS, runsOfBoth),
})

type Reached = NonNullable<Progress['reached']>

const raised = (best: Best | undefined, { score, level }: Pick<Best, 'score' | 'level'>) =>
  betterOf(best ?? { score, level }, { score, level })

/** With `ownSave`, the scores of saved games count too, but for the one under the key that it gives: that in the seat. */
export function openRecords(shelf: Shelf, ownSave?: () => string | undefined) {
  const slot = shelf.open({ name: 'records', worth: 'vital', parse: checkRecords, merge })
  const read = () => slot.read() ?? { best: {}, runs: {} }

  /** How far the player has come under these rules in games that are saved, and so not yet counted. */
  const reachedUnder = (id: string) =>
    (ownSave ? shelf.entries('game:') : []).flatMap(({ key, filed: { progress } }) =>
      progress?.reached?.rules === id && key !== ownSave!() ? progress.reached : [],
    )

  return {
    follow: slot.follow,

    /** The runs under these rules, with any seed. A seed's id follows that of the rules, and begins with a k too. */
    runsUnder: (rules: Rules) =>
      Object.entries(read().runs).flatMap(([id, runs]) => (id.startsWith(`${idOfRules(rules)}k`) ? runs : [])),

    standing(rules: Rules): Standing {
      const id = idOfRules(rules)
      return { best: reachedUnder(id).reduce(raised, read().best[id]) }
    },

    /** Counts the score of a game that will not be finished. */
    raise(reached: Reached) {
      const { best, runs } = read()
      slot.write({ best: withNewest(best, reached.rules, raised(best[reached.rules], reached), MAX_RULE_SETS), runs })
    },

    /** Counts a game that has ended or was given up. With `keepsRuns` it is also kept among so many like it. */
    add(rules: Rules, snapshot: Snapshot, keepsRuns?: number): Standing {
      const { score, level, lines, timeMs, seed, over, pieces } = snapshot
      const records = read()
      const id = idOfRules(rules)
      const counted = records.best[id]
      const saved = reachedUnder(id)
      const before = saved.reduce(raised, counted)
      if (!pieces) return { best: before }
      const fastest = over?.reason === 'finished' && timeMs < (counted?.timeMs ?? Infinity)
      const best = { ...raised(counted, { score, level }), timeMs: fastest ? timeMs : counted?.timeMs }
      const runsId = id + idOfSeed(seed)
      const earlier = records.runs[runsId] ?? []
      const runs = keepsRuns ? latestWithBest([...earlier, { score, lines, timeMs }], keepsRuns) : undefined
      const isKept = slot.write({
        best: withNewest(records.best, id, best, MAX_RULE_SETS),
        runs: runs ? withNewest(records.runs, runsId, runs, MAX_CONDITIONS) : records.runs,
      })
      const rivals = [...earlier, ...saved.filter((game) => game.seed === idOfSeed(seed))]
      const isBest = runs
        ? runs.length > 1 && rivals.every((run) => score > run.score)
        : isRace(rules)
          ? fastest
          : score > (before?.score ?? 0)
      return { best: saved.reduce(raised, best), bestBefore: before, runs, isBest, isUnkept: shelf.isStored && !isKept }
    },
  }
}
