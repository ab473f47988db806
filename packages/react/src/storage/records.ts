import { normalizeSeed, type Rules, type Snapshot } from '@blocks/core'
import { isRace } from '../modes'
import { assertSound, idOf, openSlot, type Trouble } from './slot'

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
  /** The game that has just ended beat the record. */
  readonly isBest?: boolean
  /** Runs under the same rules and seed, oldest first; the last has just ended. */
  readonly runs?: readonly Run[]
}

interface Records {
  readonly best: Record<string, Best>
  readonly runs: Record<string, readonly Run[]>
}

const MAX_RULE_SETS = 200
const MAX_CONDITIONS = 100
const MAX_RUNS = 20

const areNumbers = (...values: unknown[]) => values.every(Number.isFinite)

function parse(records: Records): Records {
  for (const { score, level, timeMs = 0 } of Object.values(records.best)) assertSound(areNumbers(score, level, timeMs))
  for (const runs of Object.values(records.runs)) {
    assertSound(runs.every(({ score, lines, timeMs }) => areNumbers(score, lines, timeMs)))
  }
  return records
}

/** Puts an entry last, and drops those that have gone longest without one. */
const withNewest = <T>(table: Record<string, T>, id: string, entry: T, max: number) =>
  Object.fromEntries([...Object.entries(table).filter(([other]) => other !== id), [id, entry] as const].slice(-max))

export function openRecords(key: string | null, report: (trouble: Trouble) => void) {
  const slot = openSlot(key, parse, report)
  // Without storage, records last as long as the page.
  let records: Records = { best: {}, runs: {} }
  // Read afresh each time, as another tab may have written.
  const load = () => (records = slot.read() ?? records)

  return {
    standing: (rules: Rules): Standing => ({ best: load().best[idOf(JSON.stringify(rules))] }),

    add(rules: Rules, { score, level, lines, timeMs, seed, over }: Snapshot, comparesRuns?: boolean): Standing {
      const id = idOf(JSON.stringify(rules))
      const before = load().best[id]
      const fastest = over?.reason === 'finished' && timeMs < (before?.timeMs ?? Infinity)
      const best = {
        score: Math.max(score, before?.score ?? 0),
        level: Math.max(level, before?.level ?? 0),
        timeMs: fastest ? timeMs : before?.timeMs,
      }
      const runsId = id + idOf(normalizeSeed(seed))
      const runs = comparesRuns
        ? [...(records.runs[runsId] ?? []), { score, lines, timeMs }].slice(-MAX_RUNS)
        : undefined
      records = {
        best: withNewest(records.best, id, best, MAX_RULE_SETS),
        runs: runs ? withNewest(records.runs, runsId, runs, MAX_CONDITIONS) : records.runs,
      }
      slot.write(records)
      return { best, runs, isBest: isRace(rules) ? fastest : score > (before?.score ?? 0) }
    },
  }
}
