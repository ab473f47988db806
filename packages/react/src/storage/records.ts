import { isRace, normalizeSeed, type Rules, type Snapshot } from '@blocks/core'
import { asTable, idOf, openSlot, type Trouble } from './slot'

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
export function checkRecords(records: Records): Records {
  const numbers = [
    ...Object.values(asTable(records.best)).map(({ score, level, timeMs = 0 }) => [score, level, timeMs]),
    ...Object.values(asTable(records.runs)).flatMap((runs) => runs.map((run) => [run.score, run.lines, run.timeMs])),
  ]
  if (!numbers.flat().every((number) => Number.isFinite(number) && number >= 0)) throw new TypeError()
  return records
}

/** Puts an entry last, and drops those that have gone longest without one. */
const withNewest = <T>(table: Record<string, T>, id: string, entry: T, max: number) =>
  Object.fromEntries([...Object.entries(table).filter(([other]) => other !== id), [id, entry] as const].slice(-max))

/** The latest runs, but never without the best: when that would go, the oldest of the others goes. */
function latestWithBest(runs: readonly Run[], max: number): readonly Run[] {
  const best = runs.reduce((leader, run) => (run.score > leader.score ? run : leader))
  const latest = runs.slice(-max)
  return latest.includes(best) ? latest : [best, ...latest.slice(1)]
}

/** The entries of both tables. Ours come last, so that they are the last to be dropped. */
function mergeTables<T>(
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

type Report = (trouble: Trouble) => void
type RecordStore = ReturnType<typeof createRecords>

const opened = /* @__PURE__ */ new WeakMap<Report, Map<string | null, RecordStore>>()

/** All who report to one session get the same store, so that each of them sees the records that could not be stored. */
export function openRecords(key: string | null, report: Report): RecordStore {
  const stores = opened.get(report) ?? new Map<string | null, RecordStore>()
  if (!stores.has(key)) opened.set(report, stores.set(key, createRecords(key, report)))
  return stores.get(key)!
}

function createRecords(key: string | null, report: Report) {
  const slot = openSlot(key, checkRecords, report)
  // Always afresh, as another tab may have written.
  const read = () => slot.read() ?? { best: {}, runs: {} }

  return {
    read,

    /** Adds the records of another device. Returns whether they were stored. */
    merge(theirs: Records) {
      const ours = read()
      return slot.write({
        best: mergeTables(ours.best, theirs.best, MAX_RULE_SETS, betterOf),
        runs: mergeTables(ours.runs, theirs.runs, MAX_CONDITIONS, runsOfBoth),
      })
    },

    /** The runs under these rules, with any seed. A seed's id follows that of the rules, and begins with a k too. */
    runsUnder: (rules: Rules) =>
      Object.entries(read().runs).flatMap(([id, runs]) =>
        id.startsWith(`${idOf(JSON.stringify(rules))}k`) ? runs : [],
      ),

    standing: (rules: Rules): Standing => ({ best: slot.read()?.best[idOf(JSON.stringify(rules))] }),

    /** Counts a game that has ended or was given up. With `keepsRuns` it is also kept among so many like it. */
    add(rules: Rules, snapshot: Snapshot, keepsRuns?: number): Standing {
      const { score, level, lines, timeMs, seed, over, pieces } = snapshot
      const records = read()
      const id = idOf(JSON.stringify(rules))
      const before = records.best[id]
      if (!pieces) return { best: before }
      const fastest = over?.reason === 'finished' && timeMs < (before?.timeMs ?? Infinity)
      const best = {
        score: Math.max(score, before?.score ?? 0),
        level: Math.max(level, before?.level ?? 0),
        timeMs: fastest ? timeMs : before?.timeMs,
      }
      const runsId = id + idOf(normalizeSeed(seed))
      const earlier = records.runs[runsId] ?? []
      const runs = keepsRuns ? latestWithBest([...earlier, { score, lines, timeMs }], keepsRuns) : undefined
      slot.write({
        best: withNewest(records.best, id, best, MAX_RULE_SETS),
        runs: runs ? withNewest(records.runs, runsId, runs, MAX_CONDITIONS) : records.runs,
      })
      const isBest = runs
        ? runs.length > 1 && earlier.every((run) => score > run.score)
        : isRace(rules)
          ? fastest
          : score > (before?.score ?? 0)
      return { best, bestBefore: before, runs, isBest }
    },
  }
}
