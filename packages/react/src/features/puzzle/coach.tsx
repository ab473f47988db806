import type { Placement } from '@blocks/core/bot'
import { useEffect, useRef, useState } from 'react'
import { useOffer, type Runtime } from '../../hooks'
import { isAttended } from '../../runtime/runtime'
import type { Stop } from '../../base/signal'
import { useScreenWords } from '../../words'
import { describeGoal } from './goal-lines'
import { solveInSlices } from './solving'

/** Says the goal as play begins, and again whenever the progress to it is another. */
function useSpokenGoal(runtime: Runtime) {
  const words = useScreenWords()
  useEffect(() => {
    let said = ''
    return runtime.seat.follow(({ cause, snapshot, hasLocked }) => {
      const { goal } = runtime.store.getState().game.rules
      if (!goal || snapshot.over || !isAttended(runtime) || !(hasLocked || cause === 'start')) return
      const text = describeGoal(goal, snapshot, words)
      if (text !== said || cause === 'start') runtime.session.say(text)
      said = text
    })
  }, [runtime, words])
}

/** What `Study` does in a puzzle: it takes its hints from the solver, and speaks the progress. */
export function Coach({ runtime, onHint }: { runtime: Runtime; onHint(placement: Placement): void }) {
  const { seat, session, store } = runtime
  const words = useScreenWords()
  const [note, setNote] = useState<'hintSearching' | 'hintUnknown'>()
  const stopSeeking = useRef<Stop>(undefined)
  useSpokenGoal(runtime)

  useEffect(() => {
    let canHold = store.getState().snapshot.canHold
    const stopFollowing = seat.follow(({ cause, hasLocked, snapshot }) => {
      const isSamePiece =
        !hasLocked && snapshot.canHold === canHold && ['play', 'start', 'pause', 'resume'].includes(cause)
      canHold = snapshot.canHold
      if (isSamePiece) return
      stopSeeking.current?.()
      setNote(undefined)
    })
    return () => (stopFollowing(), stopSeeking.current?.())
  }, [seat, store])

  useOffer(runtime, 'hint', () => {
    const { game, snapshot } = store.getState()
    if (!snapshot.active || snapshot.over) return
    // The card that waits for the first move would lie over the hint.
    session.start()
    stopSeeking.current?.()
    setNote('hintSearching')
    stopSeeking.current = solveInSlices(game, {}, ({ status, placements: [first] }) => {
      setNote(first ? undefined : 'hintUnknown')
      if (first) onHint(first)
      else session.say(`${words(status === 'impossible' ? 'outOfReach' : 'hintUnknown')}.`)
    })
  })

  return (
    note && (
      <div className="blocks-hint-note" data-note={note} aria-hidden>
        {words(note)}
      </div>
    )
  )
}
