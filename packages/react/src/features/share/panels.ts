import type { Snapshot } from '@blocks/core'
import type { Words } from '../../base/words'
import { screenWords } from '../../words'
import { endingLabel } from '../../words/play'
import type { Panel } from './card'

/** What is written around each game. A running clock is given as `timeMs`, and counts whole seconds. */
export function panelsOf(
  snapshots: readonly Snapshot[],
  given: Words,
  names?: readonly string[],
  timeMs?: number,
): Panel[] {
  const words = given.of(screenWords)
  return snapshots.map((snapshot, seat) => {
    const { score, lines, over } = snapshot
    const time = over || timeMs === undefined ? words.time(snapshot.timeMs, 2) : words.time(timeMs)
    return {
      snapshot,
      heading: names?.[seat] ?? (over ? words(endingLabel(over.reason)) : ''),
      figures: [
        [words('score'), words.number(score)],
        [words('lines'), words.number(lines)],
        [words('time'), time],
      ],
    }
  })
}
