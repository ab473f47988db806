import { useEffect, useEffectEvent } from 'react'
import { PasteField, Problem, SelectField } from '../../controls/fields'
import { useUnsent } from '../../controls/use-unsent'
import { fill, useLanguage, useWords } from '../../words/context'
import { piecesOf } from './draft'
import { attempt, type FaultInText } from './fault'
import { readPasted, type PastedPage } from './paste'
import type { DraftProps } from './use-draft'
import { describeFaultInText, words } from './words'

interface Pasted {
  readonly text: string
  readonly pages: readonly PastedPage[]
  readonly page: number
  readonly fault?: FaultInText
}

/** Reads what is pasted into the draft at once. Text that cannot be read changes nothing. */
export function PasteBox({ draft, edit }: DraftProps) {
  const say = useWords(words)
  const language = useLanguage()
  const [pasted, setPasted] = useUnsent<Pasted>(`paste ${draft.origin}`, () => ({ text: '', pages: [], page: 0 }))
  const { text, pages, page, fault } = pasted

  function show(next: Pasted) {
    setPasted(next)
    if (next.pages[next.page]) edit(next.pages[next.page]!.changes, 'paste')
  }

  function read(typed: string) {
    const { value = [], fault } = attempt(() => readPasted(typed, draft))
    show({ text: typed, pages: value, page: 0, fault })
  }

  // Letters that were refused may belong to the other set of pieces.
  const readAgain = useEffectEvent(() => fault && read(text))
  const pieces = piecesOf(draft)
  useEffect(() => void readAgain(), [pieces])

  // Text that is pasted outside any field is meant for this one.
  const takePaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (!(target as Element).closest('input:not([type=radio], [type=checkbox]), textarea'))
      read(clipboardData?.getData('text') ?? '')
  })
  useEffect(() => {
    document.addEventListener('paste', takePaste)
    return () => document.removeEventListener('paste', takePaste)
  }, [])

  const fullRows = pages[page]?.fullRows
  return (
    <div className="stack">
      <PasteField label={say.paste} rows={3} placeholder="v115@…" aria-invalid={!!fault} value={text} onChange={read} />
      {pages.length > 1 && (
        <SelectField
          label={fill(say.page, { count: pages.length })}
          value={String(page)}
          choices={pages.map((_, index) => [String(index), String(index + 1)])}
          onChange={(chosen) => show({ ...pasted, page: Number(chosen) })}
        />
      )}
      <Problem>{fault && describeFaultInText(fault, language)}</Problem>
      {!!fullRows && (
        <p role="status" className="small">
          {fill(say.rowsCleared, { count: fullRows })}
        </p>
      )}
    </div>
  )
}
