import { BlocksError } from '@blocks/core'
import { encodeReplay, openReplay } from '@blocks/core/replay'
import type { Deal } from './write-link'

/** The label that says why a replay cannot be opened. */
export type ReplayFault = 'replayDamaged' | 'replayNewer' | 'replayTooLong'

export interface OpenedReplay {
  /** Without whatever was pasted around it. */
  readonly text: string
  readonly deal: Deal
}

const FAULTS: Partial<Record<BlocksError['code'], ReplayFault>> = {
  'replay-version': 'replayNewer',
  'replay-too-long': 'replayTooLong',
}

/** Reads a replay, or a link that holds one. */
export function readReplay(pasted: string): OpenedReplay | ReplayFault {
  try {
    const { rules, seed, board, queue, durationMs, atTime } = openReplay(pasted)
    return { text: encodeReplay(atTime(durationMs)), deal: { rules, seed, board, queue } }
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return FAULTS[error.code] ?? 'replayDamaged'
  }
}

/** The replay of an address, if it names one. */
export const replayAt = ({ hash }: URL) => (/[#&]replay=/i.test(hash) ? readReplay(hash) : undefined)
