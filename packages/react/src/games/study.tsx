import type { Cell } from '@blocks/core'
import type { Placement } from '@blocks/core/bot'
import { useEffect, useRef, useState } from 'react'
import { isPuzzle, isStudy } from '../config/modes'
import { describeSteps } from '../parts/speech/sentences'
import { useGameState, useOffer, useRuntime } from '../hooks'
import { Coach } from '../features/puzzle/coach'
import { askBot } from '../features/bot/thinking'
import { hasUndo } from '../runtime/subscribers/undo'
import { Drill, isDrilling } from '../features/training/drill'
import { useScreenWords } from '../words'
import { Marks } from '../parts/layer'

/**
 * Goes inside `Well`. In a mode with no gravity it gives the player undo, redo, the bot's hint and the finesse drill.
 * In a puzzle the hint is the solver's.
 */
export function Study() {
  const runtime = useRuntime('Study')
  const { store, seat, session, controls } = runtime
  const words = useScreenWords()
  const [cells, setCells] = useState<readonly Cell[] | null>(null)
  const [needsHold, setNeedsHold] = useState(false)
  const isHoldDue = useGameState(runtime, (state) => needsHold && state.snapshot.canHold)
  const studies = useGameState(runtime, (state) => isStudy(state.game.rules))
  const coaches = useGameState(runtime, (state) => isPuzzle(state.game.rules))
  const undoes = useGameState(runtime, hasUndo)
  const drills = useGameState(runtime, isDrilling)
  const stopAsking = useRef(() => {})

  useEffect(() => {
    const stopFollowing = seat.follow(({ cause, hasLocked }) => {
      if (!hasLocked && ['play', 'start', 'pause', 'resume'].includes(cause)) return
      stopAsking.current()
      setCells(null)
    })
    return () => {
      stopFollowing()
      stopAsking.current()
    }
  }, [seat])

  function show({ cells, actions }: Placement) {
    setCells(cells)
    setNeedsHold(actions[0] === 'hold')
    session.say(words('sayHint', { steps: describeSteps(store.getState().game, actions, words) }))
  }

  function hint() {
    const { game, snapshot } = store.getState()
    stopAsking.current()
    stopAsking.current = askBot(game, (choice) => {
      // The steps start from where the piece was, so if it has moved meanwhile they are found again.
      if (store.getState().snapshot.active !== snapshot.active) return hint()
      if (choice) show(choice)
    })
  }

  useOffer(runtime, 'hint', hint, studies && !coaches)
  useOffer(runtime, 'undo', controls.undo, undoes)
  // In the drill it would put back the piece that had a fault.
  useOffer(runtime, 'redo', controls.redo, undoes && !drills)

  return (
    <>
      {cells && <Marks name="hint" cells={cells} />}
      {cells && isHoldDue && (
        <div className="blocks-hint-note" aria-hidden>
          {words('holdFirst')}
        </div>
      )}
      {coaches && <Coach runtime={runtime} onHint={show} />}
      {drills && <Drill runtime={runtime} />}
    </>
  )
}
