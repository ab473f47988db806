import { useEffect, useState } from 'react'
import { readStored, writeStored } from '../../stored'
import { BLANK, type Draft } from './draft'

/** The name has the format's version, so that no other version reads or overwrites it. */
const NAME = 'editor:1'
const MAX_UNDOS = 200

/** Edits that follow each other under one `gesture`, such as a stroke or the typing of a word, are undone together. */
export type Edit = (changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>), gesture?: unknown) => void

interface History {
  readonly draft: Draft
  readonly earlier: readonly Draft[]
  readonly gesture?: unknown
}

/** What this page last had, for a browser that keeps nothing. */
let latest: Draft | undefined

const isDraft = (value: Draft) =>
  Object.entries(BLANK).every(([name, blank]) => value[name as keyof Draft]?.constructor === blank.constructor)

/** This tab's own draft, or else the last one of any tab. */
export function storedDraft(): Draft | undefined {
  try {
    const stored = JSON.parse(readStored(NAME, 'sessionStorage') ?? readStored(NAME) ?? '{}') as Draft
    return isDraft(stored) ? stored : undefined
  } catch {
    return undefined
  }
}

function store(draft: Draft) {
  for (const place of ['sessionStorage', 'localStorage'] as const) writeStored(NAME, JSON.stringify(draft), place)
}

/** The draft, which outlasts the editor. Opening the editor on another one can be undone like any edit. */
export function useDraft(opened: Draft | undefined, isStored: boolean) {
  const [history, setHistory] = useState<History>(() => {
    const kept = latest ?? (isStored ? storedDraft() : undefined)
    return { draft: opened ?? kept ?? BLANK, earlier: opened && kept ? [kept] : [] }
  })
  const { draft } = history
  useEffect(() => {
    latest = draft
    if (isStored) store(draft)
  }, [draft, isStored])

  const edit: Edit = (changes, gesture = {}) =>
    setHistory((now) => ({
      draft: { ...now.draft, ...(typeof changes === 'function' ? changes(now.draft) : changes) },
      earlier: gesture === now.gesture ? now.earlier : [now.draft, ...now.earlier].slice(0, MAX_UNDOS),
      gesture,
    }))
  const undo = () => setHistory(({ draft, earlier: [last = draft, ...earlier] }) => ({ draft: last, earlier }))
  return { draft, edit, undo, canUndo: history.earlier.length > 0 }
}

export interface DraftProps {
  draft: Draft
  edit: Edit
}
