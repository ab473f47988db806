import { analyzeGame, type Playback, type Playhead } from '@blocks/core/replay'
import { memo } from 'react'
import type { ReplayPlayer } from '../../runtime/drivers/replay'
import { useGameState, useStore, type Runtime } from '../../hooks'
import { ICONS, Tool } from '../../parts/icon'
import { FaultTip } from './fault-tip'
import { useTrainingWords } from './words'

/** Each piece of a replay, and the places in that list of those with a finesse fault. */
export function finesseOf(playback: Playback) {
  const { placements } = analyzeGame(playback.atTime(Infinity))
  return { playback, placements, faulty: placements.flatMap(({ faults }, index) => (faults ? [index] : [])) }
}

interface FinesseProps {
  runtime: Runtime
  player: ReplayPlayer<Playhead>
  finesse: ReturnType<typeof finesseOf>
}

/** A dot over the timeline for each piece with a fault. */
export const FaultMarks = /* @__PURE__ */ memo(function FaultMarks({ finesse }: Pick<FinesseProps, 'finesse'>) {
  const { playback, placements, faulty } = finesse
  const dots = faulty.map(
    (index) => `M${Math.round((1000 * placements[index]!.timeMs) / Math.max(1, playback.durationMs))} 1h0`,
  )
  return (
    <svg viewBox="0 0 1000 2" preserveAspectRatio="none" aria-hidden data-faults={faulty.length}>
      <path d={[...new Set(dots)].join('')} />
    </svg>
  )
})

/** Says how many pieces had faults, and goes from one to the next. Past the last comes the first again. */
export function FaultSteps({ runtime, player, finesse: { playback, faulty } }: FinesseProps) {
  const words = useTrainingWords()

  function step(by: 1 | -1) {
    const { pieces } = runtime.store.getState().snapshot
    const ahead = faulty.filter((index) => (index - pieces) * by > 0)
    const head = playback.playFromPiece((ahead.length ? ahead : faulty).at(by > 0 ? 0 : -1)!)
    // After a clear, the piece has yet to enter.
    while (!head.game.snapshot().active && head.dueIn() !== null) head.advance(head.dueIn()!)
    player.moveTo(head, false)
  }

  if (!faulty.length) return null
  return (
    <div className="blocks-fault-steps">
      <Tool label={words('previousFault')} path={ICONS.left} onClick={() => step(-1)} />
      <span>{words('faultyPieces', { count: faulty.length })}</span>
      <Tool label={words('nextFault')} path={ICONS.right} onClick={() => step(1)} />
    </div>
  )
}

/** Goes inside `Well`. While the replay waits on a piece that had a fault, it shows the fewest keys. */
export function FaultInView({ runtime, player, finesse }: FinesseProps) {
  const isPlaying = useStore(player.store, (state) => state.isPlaying)
  const piece = useGameState(runtime, ({ snapshot }) => snapshot.active && finesse.placements[snapshot.pieces])
  const kindInPlay = useGameState(runtime, ({ snapshot }) => snapshot.active?.kind)
  if (isPlaying || !piece?.faults) return null
  return <FaultTip fault={{ piece, needsHold: kindInPlay !== piece.kind }} wellHeight={finesse.playback.rules.height} />
}
