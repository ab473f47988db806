import { BlocksError } from '@blocks/core'

export type ReplayFault = 'replayNewer' | 'replayTooLong' | 'replayDamaged' | 'replayOther'

/** Opens a replay's text, or gives the label that says why it cannot be. */
export function openOrExplain<Opened extends object>(
  open: (text: string) => Opened,
  text: string,
): Opened | ReplayFault {
  try {
    return open(text)
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    if (error.code === 'replay-version') return 'replayNewer'
    if (error.code === 'replay-too-long') return 'replayTooLong'
    return error.found ? 'replayOther' : 'replayDamaged'
  }
}
