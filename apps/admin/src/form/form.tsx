import { useMutation, useQuery } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import type { BoardDetail, Mode } from '../base/api'
import { queries, useAnswer } from '../base/queries'
import { ask } from '../base/server'
import { keptInTab } from '../base/tab'
import { Heading, Loaded } from '../controls/layout'
import { Question } from '../controls/question'
import { ContactCard, DatesCard, GameCard, RewardsCard, type Editing } from './cards'
import { changed, draftOf, gameOf, idOf, type Draft } from './draft'
import { save } from './save'

/** A phone may reload the tab while its owner fetches codes from another app, so what was typed is kept. */
function useDraft(board?: BoardDetail) {
  const kept = keptInTab<{ draft: Draft; from: string }>(`draft:${board?.id ?? ''}`)
  // A draft of a board that has been changed since would undo that change.
  const [from] = useState(() => JSON.stringify(board?.definition ?? null))
  const [earlier] = useState(() => (kept.read()?.from === from ? kept.read()!.draft : undefined))
  const [draft, setDraft] = useState(() => earlier ?? draftOf(board))
  function replace(draft: Draft) {
    setDraft(draft)
    kept.write({ draft, from })
  }
  function leave(id?: string) {
    kept.write(undefined)
    location.replace(id ? `#/boards/${id}` : '#/boards')
  }
  return { draft, replace, leave, isEarlier: Boolean(earlier) }
}

function BoardForm({ board, usedIds, modes }: { board?: BoardDetail; usedIds: string[]; modes: Mode[] }) {
  const { draft, replace, leave, isEarlier } = useDraft(board)
  const game = gameOf(draft, modes, board)
  const id = idOf(draft, usedIds)
  const saving = useMutation({
    mutationFn: (newTable: boolean) => save({ draft, game, id, isNew: !board, newTable }),
    onSuccess({ saved }) {
      if (!saved) return
      queries.setQueryData(['GET /boards/:board', { board: id }], saved)
      void queries.invalidateQueries({ queryKey: ['GET /status'] })
      leave(id)
    },
  })
  const { problems = {}, warning } = saving.data ?? {}
  const [wasWarned, setWarned] = useState(false)

  const form = useRef<HTMLFormElement>(null)
  useEffect(() => form.current!.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [saving.data])

  const editing: Editing = {
    ...{ draft, game, problems },
    change(changes) {
      if (!saving.isPending) saving.reset()
      replace(changed(draft, changes, modes, board))
    },
    bind: (field) => ({
      value: draft[field],
      problem: problems[field],
      set: (value) => editing.change({ [field]: value }),
    }),
  }
  return (
    <>
      <form
        ref={form}
        className="stack narrow"
        onSubmit={(event) => {
          event.preventDefault()
          setWarned(false)
          if (!saving.isPending) saving.mutate(false)
        }}
      >
        <Heading title={board ? 'Change the board' : 'New board'} />
        {isEarlier && <p className="hint">This is what you typed earlier. It is not saved yet, and Cancel drops it.</p>}
        <GameCard {...editing} modes={modes} board={board} id={id} />
        <DatesCard {...editing} />
        <RewardsCard {...editing} />
        <ContactCard {...editing} />
        {saving.data?.problems && (
          <p className="problem" role="alert">
            It is not saved. {Object.values(problems)[0]}
          </p>
        )}
        <div className="actions">
          <button type="button" onClick={() => leave(board?.id)}>
            Cancel
          </button>
          <button className="main" aria-disabled={saving.isPending}>
            {board ? 'Save' : 'Make the board'}
          </button>
        </div>
      </form>
      {warning && !wasWarned && (
        <Question
          title="Start a new table?"
          yes="Start a new table"
          isGrave
          onYes={() => saving.mutate(true)}
          onClose={() => setWarned(true)}
        >
          <p>{warning}</p>
        </Question>
      )}
    </>
  )
}

/** The form starts from the board as it is now, and not from a copy that was read earlier. */
function ChangeForm({ id, ...known }: { id: string; usedIds: string[]; modes: Mode[] }) {
  const queryFn = () => ask('GET /boards/:board', { board: id })
  const query = useQuery({ queryKey: ['form', id], queryFn, gcTime: 0, staleTime: Infinity })
  return <Loaded query={query}>{(board) => <BoardForm board={board} {...known} />}</Loaded>
}

export const FormScreen = ({ board }: { board?: string }) => (
  <Loaded query={useAnswer('GET /boards')}>
    {(known) => (board ? <ChangeForm id={board} {...known} /> : <BoardForm {...known} />)}
  </Loaded>
)
