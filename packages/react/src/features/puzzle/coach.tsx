import { useEffect, useState } from 'react'
import type { Runtime } from '../../hooks'
import { isAttended } from '../../runtime/runtime'
import { together } from '../../base/signal'
import { usePuzzleWords } from './words'
import { describeGoal } from './goal-lines'
import { solveInSlices, solver } from './solving'
import { useHints, useUndo } from '../../parts/hint'
import { NotLoaded } from '../../parts/later'

/** Says the goal as play begins, and again whenever the progress to it is another. */
function useSpokenGoal(runtime: Runtime) {
  const words = usePuzzleWords()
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

/** Goes inside a puzzle's well. It gives undo and the solver's hints, and speaks the progress. */
export function Coach({ runtime }: { runtime: Runtime }) {
  const { session, store } = runtime
  const words = usePuzzleWords()
  const [note, setNote] = useState<'hintSearching' | 'hintUnknown'>()
  useSpokenGoal(runtime)
  useUndo(runtime)

  const hint = useHints(runtime, (show) => {
    const { game, snapshot } = store.getState()
    if (!snapshot.active || snapshot.over) return
    // The card that waits for the first move would lie over the hint.
    session.start()
    setNote('hintSearching')
    const stopSolving = solveInSlices(game, {}, ({ status, placements: [first] }) => {
      setNote(first ? undefined : 'hintUnknown')
      if (first) show(first)
      else session.say(`${words(status === 'impossible' ? 'outOfReach' : 'hintUnknown')}.`)
    })
    return together(stopSolving, () => setNote(undefined))
  })

  return (
    <>
      {hint}
      {note && (
        <div className="blocks-hint-note" data-note={note} aria-hidden>
          {words(note)}
        </div>
      )}
      {note && <NotLoaded chunk={solver} isCard />}
    </>
  )
}
