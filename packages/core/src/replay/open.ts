import { startCounting } from '../statistics/analyze'
import { decodeReplay } from './decode'
import { playbackOf, type Playback } from './playback'

/**
 * Opens a replay for watching. It takes the same text as `restoreGame`, and throws the same errors. With `statistics`,
 * the games that it gives carry their counts, so that `analyzeGame` need not play them again.
 */
export function openReplay(text: string, options?: { statistics?: boolean }): Playback {
  const replay = decodeReplay(text)
  if (options?.statistics) startCounting(replay.game)
  return playbackOf(replay)
}
