import { checkChoices, type Mode, type ModeOptions } from '../config/modes'
import type { Shelf } from './shelf'

/** What a run is played under. */
export interface Conditions {
  readonly seed: string
  readonly choices: ModeOptions
}

const MAX_CONDITIONS = 12

interface Stored {
  readonly latest: readonly Conditions[]
}

function merge(ours: Stored, theirs: Stored): Stored {
  const byText = new Map([...ours.latest, ...theirs.latest].map((one) => [JSON.stringify(one), one]))
  return { latest: [...byText.values()].slice(0, MAX_CONDITIONS) }
}

/** The conditions of a mode's latest runs, newest first, to be picked again. */
export function openConditions(shelf: Shelf, mode: Mode | undefined) {
  const parse = ({ latest }: Stored) =>
    latest.map(({ seed, choices }) => ({ seed: seed.trim(), choices: checkChoices(mode, choices)! }))
  const slot = shelf.open({ name: `conditions:${mode}`, parse, merge })
  const read = () => slot.read() ?? []
  return { read, add: (conditions: Conditions) => slot.write(merge({ latest: [conditions] }, { latest: read() })) }
}
