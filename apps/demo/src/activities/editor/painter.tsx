import { Well } from '@blocks/react'
import { useId, useState } from 'react'
import { useWords } from '../../words/context'
import { KINDS, piecesOf } from './draft'
import { PaintGrid } from './paint-grid'
import type { DraftProps } from './use-draft'
import { nameOfCell, words } from './words'

interface PainterProps extends DraftProps {
  canUndo: boolean
  undo(): void
  startOver(): void
}

/** The well with its brushes. */
export function Painter({ draft, edit, undo, canUndo, startOver }: PainterProps) {
  const say = useWords(words)
  const group = useId()
  const pieces = piecesOf(draft)
  const brushes = [...`G${KINDS[pieces]}.`]
  const [chosen, choose] = useState('G')
  const brush = brushes.includes(chosen) ? chosen : 'G'

  return (
    <div
      className="painter"
      onKeyDown={(event) => {
        if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== 'z') return
        event.preventDefault()
        undo()
      }}
    >
      <div className="brushes" role="radiogroup" aria-label={say.brush}>
        {brushes.map((letter) => (
          <label key={letter} title={nameOfCell(letter, say)}>
            <input
              type="radio"
              name={group}
              aria-label={nameOfCell(letter, say)}
              checked={letter === brush}
              onChange={() => choose(letter)}
            />
            <Well aria-hidden board={letter} pieces={pieces} />
            <span aria-hidden translate="no">
              {letter === '.' ? '×' : letter}
            </span>
          </label>
        ))}
      </div>
      <div className="canvas-room">
        <PaintGrid draft={draft} edit={edit} brush={brush} />
      </div>
      <p className="small keys" aria-hidden>
        {say.gridKeys}
      </p>
      <div className="actions">
        <button type="button" className="button" aria-disabled={!canUndo} onClick={undo}>
          {say.undo}
        </button>
        <button type="button" className="button" onClick={startOver}>
          {say.startOver}
        </button>
      </div>
    </div>
  )
}
