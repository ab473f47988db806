import { BlocksError, type Game } from '@blocks/core'
import { writeFumen, type FumenPosition } from '@blocks/core/fumen'
import type { Mode } from '@blocks/react'
import { useState } from 'react'
import { modeChoices } from '../../controls/choices'
import { CopyButton } from '../../controls/copy-button'
import { SelectField, TextField } from '../../controls/fields'
import { linkTo } from '../../link/write-link'
import { STUDY_MODE } from '../../modes'
import { fill, useLanguage, useWords } from '../../words/context'
import { piecesOf, rowsOf, stackOf, takenFromGame, type Draft } from './draft'
import { attempt } from './fault'
import { startFrom } from './position'
import { heldOf, queueOf } from './to-puzzle'
import type { DraftProps } from './use-draft'
import { words } from './words'

// The ways in and out of the editor that are no puzzle: a game of any mode, and fumens.

export function PlayInMode({ draft, onPlay }: { draft: Draft; onPlay(link: string): void }) {
  const say = useWords(words)
  const { words: common, labels } = useLanguage()
  const [mode, setMode] = useState<Mode>(STUDY_MODE)
  const start = attempt(() => startFrom(draft, mode)).value
  return (
    <>
      <div className="with-button">
        <SelectField label={common.mode} value={mode} choices={modeChoices(common)} onChange={setMode} />
        <button type="button" className="button" disabled={!start} onClick={() => onPlay(linkTo(start!.props))}>
          {labels.play}
        </button>
      </div>
      <p className="small">
        {start?.raisedTo ? fill(say.wellRaised, { count: start.raisedTo }) : say.withoutGoalAbout}
      </p>
    </>
  )
}

function fumenOf(source: Game | FumenPosition): string | undefined {
  try {
    return writeFumen(source)
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
  }
}

function positionOf(draft: Draft): FumenPosition {
  const rows = stackOf(rowsOf(draft).filter((row) => row.includes('.')))
  const board = rows.join('\n') || '.'.repeat(draft.width)
  // A fumen knows only the seven tetrominoes and grey.
  if (piecesOf(draft) !== 'tetrominoes') return { board: board.replace(/[A-Z]/g, 'G') }
  return { board, queue: attempt(() => queueOf(draft)).value, held: heldOf(draft) }
}

function Fumen({ label, code }: { label: string; code?: string }) {
  const say = useWords(words)
  const { words: common } = useLanguage()
  if (!code) return <p className="small">{`${label}: ${say.exportMisfit}`}</p>
  return (
    <div className="with-button code" role="group" aria-label={label}>
      <TextField label={label} value={code} readOnly onFocus={(event) => event.target.select()} />
      <CopyButton className="button" icon="copy" label={common.copy} text={() => code} />
    </div>
  )
}

export function Fumens({ draft, game }: { draft: Draft; game?: Game }) {
  const say = useWords(words)
  const [ofGame] = useState(() => game && fumenOf(game))
  return (
    <>
      <Fumen label={say.exportDraft} code={fumenOf(positionOf(draft))} />
      {game && <Fumen label={say.exportStack} code={ofGame} />}
    </>
  )
}

export function TakeFromGame({ game, edit }: Pick<DraftProps, 'edit'> & { game: Game }) {
  const say = useWords(words)
  return (
    <button type="button" className="button" onClick={() => edit((draft) => takenFromGame(game, draft))}>
      {say.takeFromGame}
    </button>
  )
}
