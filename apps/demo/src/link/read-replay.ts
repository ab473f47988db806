import { BlocksError } from '@blocks/core'
import { encodeReplay, openReplay } from '@blocks/core/replay'
import type { Language } from '../words/languages'
import type { Deal } from './write-link'

/** The label that says why a replay cannot be opened, or else what the text is. */
export type ReplayFault = 'replayDamaged' | 'replayNewer' | 'replayTooLong' | NonNullable<BlocksError['found']>

export interface OpenedReplay {
  /** Without whatever was pasted around it. */
  readonly text: string
  readonly deal: Deal
}

const FAULTS: Partial<Record<BlocksError['code'], ReplayFault>> = {
  'replay-version': 'replayNewer',
  'replay-too-long': 'replayTooLong',
}

/** The fault that a reader's error stands for. Any other error is thrown on. */
export function faultOf(error: unknown): ReplayFault {
  if (!(error instanceof BlocksError)) throw error
  return FAULTS[error.code] ?? error.found ?? 'replayDamaged'
}

export function describeFault(fault: ReplayFault, { words, labels }: Language): string {
  if (fault === 'replayDamaged' || fault === 'replayNewer' || fault === 'replayTooLong') return labels[fault]
  const { isFumen, isPuzzle, isRoom, isChallenge, isOther, isText } = words
  const kinds: Record<string, string> = {
    fumen: isFumen,
    puzzle: isPuzzle,
    room: isRoom,
    challenge: isChallenge,
    text: isText,
  }
  return kinds[fault] ?? isOther
}

/** Reads a replay, or a link that holds one. */
export function readReplay(pasted: string): OpenedReplay | ReplayFault {
  try {
    const { rules, seed, board, queue, durationMs, atTime } = openReplay(pasted)
    return { text: encodeReplay(atTime(durationMs)), deal: { rules, seed, board, queue } }
  } catch (error) {
    return faultOf(error)
  }
}

/** What follows `name=` in the fragment of an address. A redirect may have escaped the `=`, once or more. */
export const inFragment = ({ hash }: URL, name: string) =>
  new RegExp(`[#&]${name}(?:=|%(?:25)*3D)([^&]*)`, 'i').exec(hash)?.[1]

/** The replay of an address, if it names one. */
export function replayAt(url: URL, name = 'replay') {
  const text = inFragment(url, name)
  const opened = text === undefined ? undefined : readReplay(text)
  // The link says that it was one.
  return opened === 'text' ? 'replayDamaged' : opened
}
