import { isRace } from '@blocks/core'
import type { CSSProperties } from 'react'
import type { GameState } from '../runtime/store'
import { useEndingWords } from '../words/ending'

/** By how much a game beat the best before it, in points or milliseconds: negative if it fell short. */
function leadOf({ game, snapshot: { score, timeMs, over }, standing: { runs, bestBefore } }: GameState) {
  if (runs) return runs.length > 1 ? score - Math.max(...runs.slice(0, -1).map((run) => run.score)) : undefined
  if (!isRace(game.rules)) return bestBefore?.score ? score - bestBefore.score : undefined
  if (over?.reason !== 'finished' || !bestBefore?.timeMs) return undefined
  // In the hundredths that are shown, so that the sum comes out.
  return 10 * (Math.floor(bestBefore.timeMs / 10) - Math.floor(timeMs / 10))
}

/** How the result differs from the best before it. Nothing for a first game. */
export function Difference({ state }: { state: GameState }) {
  const words = useEndingWords()
  const lead = leadOf(state)
  if (lead === undefined) return null
  const isTime = isRace(state.game.rules) && !state.standing.runs
  const size = Math.abs(lead)
  const amount = isTime ? words('inSeconds', { seconds: words.number(size / 1000, 2) }) : words.number(size)
  return (
    <span className="blocks-difference" data-better={lead > 0 ? '' : undefined}>
      {words(lead > 0 ? 'pastBest' : lead < 0 ? 'shortOfBest' : 'equalsBest', { amount })}
    </span>
  )
}

const CONFETTI = 28
const TINTS = 'IOTSZJL'
/** Steps of this size round a circle never bunch up. */
const GOLDEN_RATIO = 0.618

/** A moment's burst of cells over the nearest positioned ancestor. */
export const Confetti = () => (
  <div className="blocks-part blocks-confetti" aria-hidden>
    {Array.from({ length: CONFETTI }, (_, index) => {
      const place = {
        '--_blocks-across': (2 * index) / (CONFETTI - 1) - 1,
        '--_blocks-up': 0.25 + 0.75 * ((index * GOLDEN_RATIO) % 1),
      }
      return <i key={index} data-tint={TINTS[index % TINTS.length]} style={place as CSSProperties} />
    })}
  </div>
)
