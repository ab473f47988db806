import type { Action, Cell } from '@blocks/core'
import { useEffect, useRef, useState } from 'react'
import type { Stop } from '../base/signal'
import { useGameState, useOffer, type Runtime } from '../hooks'
import { hasUndo } from '../runtime/subscribers/undo'
import { useScreenWords } from '../words'
import { Marks } from './layer'
import { describeSteps } from './speech/sentences'

/** A place for the piece, and the steps to it. */
export interface Advice {
  readonly cells: readonly Cell[]
  readonly actions: readonly Action[]
}

/** Gives the player undo and redo, in a game that has them. */
export function useUndo(runtime: Runtime) {
  const undoes = useGameState(runtime, hasUndo)
  useOffer(runtime, 'undo', runtime.controls.undo, undoes)
  useOffer(runtime, 'redo', runtime.controls.redo, undoes)
}

/** Goes inside `Well`. It outlines a place, and says if the piece for it must first come out of the hold. */
export function HintMarks({ cells, needsHold }: { cells: readonly Cell[]; needsHold: boolean }) {
  const words = useScreenWords()
  return (
    <>
      <Marks name="hint" cells={cells} />
      {needsHold && (
        <div className="blocks-hint-note" aria-hidden>
          {words('holdFirst')}
        </div>
      )}
    </>
  )
}

/** Offers hints, which `seek` finds. Returns what goes inside `Well`: the latest, until its piece is gone. */
export function useHints(runtime: Runtime, seek: (show: (advice: Advice) => void) => Stop | undefined) {
  const { store, seat, session } = runtime
  const words = useScreenWords()
  const [advice, setAdvice] = useState<Advice>()
  const needsHold = useGameState(runtime, ({ snapshot }) => advice?.actions[0] === 'hold' && snapshot.canHold)
  const stopSeeking = useRef<Stop>(undefined)

  useEffect(() => {
    let { canHold } = store.getState().snapshot
    const stopFollowing = seat.follow(({ cause, hasLocked, snapshot }) => {
      const isGone = hasLocked || !['play', 'start', 'pause', 'resume'].includes(cause)
      if (isGone || snapshot.canHold !== canHold) stopSeeking.current?.()
      if (isGone) setAdvice(undefined)
      canHold = snapshot.canHold
    })
    return () => (stopFollowing(), stopSeeking.current?.())
  }, [seat, store])

  useOffer(runtime, 'hint', () => {
    stopSeeking.current?.()
    stopSeeking.current = seek((found) => {
      setAdvice(found)
      session.say(words('sayHint', { steps: describeSteps(store.getState().game, found.actions, words) }))
    })
  })

  return advice && <HintMarks cells={advice.cells} needsHold={needsHold} />
}
