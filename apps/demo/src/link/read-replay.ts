import { BlocksError } from '@blocks/core'
import { encodeReplay, openReplay, verifyReplay } from '@blocks/core/replay'
import type { Deal } from './write-link'

/** The label that says why a replay cannot be opened. */
export type ReplayFault = 'replayDamaged' | 'replayNewer' | 'replayTooLong'

export interface OpenedReplay {
  /** Without whatever was pasted around it. */
  readonly text: string
  readonly deal: Deal
  /** False if it began from a board or a queue, which its rules and seed do not give. */
  readonly isRepeatable: boolean
}

const FAULTS: Partial<Record<BlocksError['code'], ReplayFault>> = {
  'replay-version': 'replayNewer',
  'replay-too-long': 'replayTooLong',
}

function isPlain(text: string, deal: Deal) {
  try {
    return !!verifyReplay(text, deal)
  } catch {
    return false
  }
}

/** Reads a replay, or a link that holds one. */
export function readReplay(pasted: string): OpenedReplay | ReplayFault {
  try {
    const { rules, seed, durationMs, atTime } = openReplay(pasted)
    const text = encodeReplay(atTime(durationMs))
    return { text, deal: { rules, seed }, isRepeatable: isPlain(text, { rules, seed }) }
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return FAULTS[error.code] ?? 'replayDamaged'
  }
}

/** The replay of an address, if it names one. */
export const replayAt = ({ hash }: URL) => (/[#&]replay=/i.test(hash) ? readReplay(hash) : undefined)
