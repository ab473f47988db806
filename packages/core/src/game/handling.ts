import type { Rules } from '../rules/types'
import { ruleFields } from '../rules/validate'
import { object, read, whole } from '../schema'
import type { Handling } from './types'

/** Replays name a field by its place here, so new ones go at the end. */
export const HANDLING_FIELDS = ['dasMs', 'arrMs', 'softDropMs', 'slamMs', 'dasCutMs'] as const

const interval = whole(0, 1000)
const schema = object<Partial<Handling>>(
  { dasMs: interval, arrMs: interval, softDropMs: interval, slamMs: interval, dasCutMs: interval },
  true,
)

/** Checks a partial handling, and fills in what it leaves out with the defaults that `createGame` would use. */
export function resolveHandling(rules: Pick<Rules, 'slamMs'>, handling: Partial<Handling> = {}): Required<Handling> {
  return {
    dasMs: 170,
    arrMs: 40,
    softDropMs: 35,
    slamMs: read(ruleFields.slamMs, rules?.slamMs, 'rules.slamMs', 'invalid-rules'),
    dasCutMs: 0,
    ...read(schema, handling, 'handling', 'invalid-handling'),
  }
}

/** A handling as replays hold it, where the DAS cut is left out while it is off. */
export const storedHandling = ({ dasCutMs, ...rest }: Handling): Handling => (dasCutMs ? { ...rest, dasCutMs } : rest)
