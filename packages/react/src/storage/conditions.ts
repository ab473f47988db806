import { checkChoices, type Mode, type ModeOptions } from '../config/modes'
import { openSlot, type Trouble } from './slot'

/** What a run is played under. */
export interface Conditions {
  readonly seed: string
  readonly choices: ModeOptions
}

const MAX_CONDITIONS = 12

/** The conditions of a mode's latest runs, newest first, to be picked again. */
export function openConditions(key: string | null, mode: Mode | undefined, report: (trouble: Trouble) => void) {
  const parse = ({ latest }: { latest: Conditions[] }) =>
    latest.map(({ seed, choices }) => ({ seed: seed.trim(), choices: checkChoices(mode, choices)! }))
  const slot = openSlot(key, parse, report)
  const read = () => slot.read() ?? []
  return {
    read,
    add(conditions: Conditions) {
      const others = read().filter((other) => JSON.stringify(other) !== JSON.stringify(conditions))
      slot.write({ latest: [conditions, ...others].slice(0, MAX_CONDITIONS) })
    },
  }
}
