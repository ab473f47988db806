import { useRef, useState } from 'react'
import { useSolo, useStore } from '../../hooks'
import { Dialog } from '../../screens/dialog'
import { codeOf } from '../../base/http'
import { obstacleFor } from './state'
import { useRanked } from './use-ranked'
import { failureOf, heldNameOf, useBoardWords } from './words'

/** Asks a new guest for a name, and then plays. A guest who has one changes it here, or removes all that they have. */
export function NameDialog() {
  const solo = useSolo('Leaderboard')
  const { client } = useRanked()
  const words = useBoardWords()
  const known = useStore(client.store, (state) => state.top?.player?.name)
  const heldNote = useStore(client.store, (state) => heldNameOf(state.top, words))
  const [isNew] = useState(known === undefined)
  const [name, setName] = useState(known ?? '')
  const [problem, setProblem] = useState<'boardNameWrong' | 'boardSignIn' | ReturnType<typeof failureOf>>()
  const [isAboutToRemove, setAboutToRemove] = useState(false)
  const isBusy = useRef(false)
  const { session } = solo

  function leave(playsUnranked = false) {
    if (session.store.getState().dialog !== 'name') return
    solo.router.focus()
    if (!isNew) return session.openDialog('leaderboard')
    session.closeDialog()
    if (playsUnranked) session.countIn()
    else session.request('confirm')
  }

  async function carryOut(change: () => Promise<void>) {
    if (isBusy.current) return
    isBusy.current = true
    try {
      await change()
      leave()
    } catch (error) {
      const obstacle = obstacleFor(error)
      setProblem(obstacle === 'boardSignIn' ? obstacle : codeOf(error) ? 'boardNameWrong' : failureOf(obstacle))
    }
    isBusy.current = false
  }

  const save = () => (name.trim() ? void carryOut(() => client.setName(name)) : setProblem('boardNameWrong'))

  return (
    <Dialog runtime={solo} title={words('boardYourName')} onSubmit={save}>
      <input
        type="text"
        className="blocks-name"
        data-main=""
        dir="auto"
        autoComplete="nickname"
        aria-label={words('boardYourName')}
        aria-invalid={problem === 'boardNameWrong'}
        value={name}
        onChange={(event) => {
          setName(event.currentTarget.value)
          setProblem(undefined)
        }}
      />
      <p role="status">{words(problem ?? (isAboutToRemove ? 'boardRemoveSure' : 'boardNameHint'))}</p>
      {heldNote && <p>{heldNote}</p>}
      <div className="blocks-actions">
        <button type="button" data-main="" onClick={save}>
          {words(isNew ? 'play' : 'boardSave')}
        </button>
        <button type="button" onClick={() => leave(true)}>
          {words(isNew ? 'boardPlayUnranked' : 'close')}
        </button>
        {!isNew && (
          <button
            type="button"
            // The second half of a double click is no answer to the question.
            onClick={({ detail }) =>
              isAboutToRemove && detail < 2 ? carryOut(client.removePlayer) : setAboutToRemove(true)
            }
          >
            {words(isAboutToRemove ? 'boardRemoveSure' : 'boardRemove')}
          </button>
        )}
      </div>
    </Dialog>
  )
}
