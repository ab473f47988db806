import { encodePuzzle, type Puzzle } from '@blocks/core/puzzle'
import { useEffect, useState } from 'react'
import { BLANK, draftOfPuzzle, type Draft } from './draft'
import { attempt } from './fault'
import { keep, readKept, type Kept } from './kept-draft'
import { puzzleOf } from './to-puzzle'

const MAX_UNDOS = 200

/** Edits that follow each other under one `gesture`, such as a stroke or the typing of a word, are undone together. */
export type Edit = (changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>), gesture?: unknown) => void

/** A draft on screen, with what the browser keeps while it is there. */
interface Step {
  readonly draft: Draft
  readonly kept: Kept
}

interface History extends Step {
  readonly earlier: readonly Step[]
  readonly gesture?: unknown
}

const stepOf = (draft: Draft, replaced?: Draft): Step => ({ draft, kept: { draft, replaced } })
const textOf = (draft: Draft) => attempt(() => encodePuzzle(puzzleOf(draft))).value

function firstHistory(kept: Kept, puzzle?: Puzzle): History {
  const { draft, replaced } = kept
  const before = replaced ? [stepOf(replaced)] : []
  if (!puzzle) return { draft: draft ?? BLANK, kept, earlier: before }

  const opened = { ...draftOfPuzzle(puzzle), origin: encodePuzzle(puzzle) }
  // The puzzle is only looked at so far, so what is kept stays as it is.
  if (draft?.origin !== opened.origin)
    return { draft: opened, kept, earlier: draft ? [{ draft, kept }, ...before] : [] }
  const unchanged = textOf(draft) === textOf(opened) ? [] : [stepOf(opened, replaced)]
  return { draft, kept, earlier: [...unchanged, ...before] }
}

/** What is kept once the draft of a step is changed. One that was only looked at now takes the kept one's place. */
const replacedAfter = ({ draft, kept }: Step) => (draft === kept.draft ? kept.replaced : kept.draft)

/**
 * The draft, which outlasts the editor. With a `puzzle`, it is the unfinished changes to that puzzle, or else the puzzle
 * itself. Undo leads back from the changes to the puzzle, and from there to the draft that it replaced.
 */
export function useDraft(puzzle: Puzzle | undefined, isStored: boolean) {
  const [first] = useState(() => firstHistory(readKept(isStored), puzzle))
  const [history, setHistory] = useState(first)
  const { draft, kept } = history
  useEffect(() => {
    if (history !== first) keep(history.kept, isStored)
  }, [history, first, isStored])

  const edit: Edit = (changes, gesture = {}) =>
    setHistory(({ earlier, gesture: last, ...now }) => ({
      ...stepOf(
        { ...now.draft, ...(typeof changes === 'function' ? changes(now.draft) : changes) },
        replacedAfter(now),
      ),
      earlier: gesture === last ? earlier : [now, ...earlier].slice(0, MAX_UNDOS),
      gesture,
    }))

  return {
    draft,
    edit,
    canUndo: history.earlier.length > 0,
    undo: () => setHistory((now) => (now.earlier[0] ? { ...now.earlier[0], earlier: now.earlier.slice(1) } : now)),
    startOver: () => edit({ ...BLANK, origin: puzzle && first.draft.origin }),
    /** Ties the draft to the puzzle that it now gives, so that Edit on that puzzle comes back to it. */
    markTried(origin: string) {
      if (draft === kept.draft) keep({ ...kept, draft: { ...draft, origin } }, isStored)
    },
  }
}

export interface DraftProps {
  draft: Draft
  edit: Edit
}
