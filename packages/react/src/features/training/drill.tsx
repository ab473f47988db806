import { useEffect, useState } from 'react'
import { useGameState, usePageEffect, type Runtime } from '../../hooks'
import { describeFault, FaultTip, type Fault } from './fault-tip'
import { statisticsOf } from '../../base/statistics-of'
import { useTrainingWords } from './words'

/** Goes inside `Well`. It takes back each piece that has a finesse fault, and shows the fewest keys. */
export function Drill({ runtime }: { runtime: Runtime }) {
  const { store, seat, session, controls } = runtime
  const words = useTrainingWords()
  const wellHeight = useGameState(runtime, (state) => state.snapshot.height)
  const isPlaying = useGameState(runtime, (state) => state.snapshot.status === 'playing')
  const [fault, setFault] = useState<Fault | null>(null)
  const [streak, setStreak] = useState(0)
  const needsHold = useGameState(runtime, ({ snapshot }) => !!fault && snapshot.active?.kind !== fault.piece.kind)

  useEffect(() => {
    // The seat tells of an undo only after this listener has returned.
    let isUndoOurs = false
    return seat.follow(({ cause, hasLocked, snapshot }) => {
      if (cause === 'undo' && isUndoOurs) {
        isUndoOurs = false
      } else if (hasLocked && !snapshot.over) {
        const piece = statisticsOf(store.getState().game)?.placements.at(-1)
        const isTakenBack = !!piece?.faults && controls.undo()
        isUndoOurs = isTakenBack
        setFault(isTakenBack ? { piece, needsHold: store.getState().snapshot.active?.kind !== piece.kind } : null)
        setStreak((before) => (isTakenBack ? 0 : before + 1))
      } else if (!['play', 'start', 'pause', 'resume'].includes(cause)) {
        setFault(null)
        setStreak(0)
      }
    })
  }, [seat, store, controls])

  // It would put back the piece that had a fault.
  usePageEffect(() => session.withhold('redo'), [session])

  useEffect(() => {
    if (fault) session.say(describeFault(fault, words))
  }, [session, fault, words])

  if (fault) return isPlaying && <FaultTip fault={{ ...fault, needsHold }} wellHeight={wellHeight} />
  return (
    <span className="blocks-drill-note">{streak ? words('drillStreak', { count: streak }) : words('ruleDrill')}</span>
  )
}
