import { BlocksError, type Game, type Rules } from '@blocks/core'
import { Well, type Mode } from '@blocks/react'
import { useEffect, useMemo, useState, type CSSProperties } from 'react'
import { modeChoices, pieceChoices } from '../controls/choices'
import { CopyButton } from '../controls/copy-button'
import { PasteField, Problem, SelectField, TextField } from '../controls/fields'
import { Panel, type PanelProps } from '../controls/panel'
import { linkTo } from '../link/write-link'
import { STUDY_MODE } from '../modes'
import { fill, useLanguage } from '../words/context'
import { checkLength, looksLikeFumen, PositionError, readPicture, startFrom } from './position'

type Fumen = typeof import('@blocks/core/fumen')

/** Undefined while it loads, and null if it could not. */
function useFumen() {
  const [fumen, setFumen] = useState<Fumen | null>()
  useEffect(() => void import('@blocks/core/fumen').then(setFumen, () => setFumen(null)), [])
  return fumen
}

function attempt<T>(read: () => T): { value?: T; error?: PositionError | BlocksError } {
  try {
    return { value: read() }
  } catch (error) {
    if (error instanceof PositionError || error instanceof BlocksError) return { error }
    throw error
  }
}

function readPages(text: string, fumen: Fumen | null | undefined) {
  if (!looksLikeFumen(text)) return [readPicture(text)]
  if (fumen === null) throw new PositionError('fumenFailed')
  checkLength(text)
  return (fumen?.readFumen(text) ?? []).map(({ board, queue, held }) => ({
    rows: board.split('\n'),
    width: 10,
    queue: queue.slice(0, 1) + (held ?? '') + queue.slice(1),
  }))
}

function Export({ game, fumen }: { game: Game; fumen: Fumen }) {
  const { words } = useLanguage()
  const [code] = useState(() => attempt(() => fumen.writeFumen(game)).value)
  if (!code) return <p className="small">{words.exportMisfit}</p>
  return (
    <div className="export">
      <TextField label={words.exportStack} value={code} readOnly onFocus={(event) => event.target.select()} />
      <CopyButton className="button" icon="copy" label={words.copy} text={() => code} />
    </div>
  )
}

/** Plays from a fumen or a text picture, and gives the stack of `game` as a fumen. */
export function PositionPanel({ game, onPlay, onClose }: PanelProps & { game?: Game; onPlay(link: string): void }) {
  const { words, labels } = useLanguage()
  const fumen = useFumen()
  const [text, setText] = useState('')
  const [page, setPage] = useState('0')
  const [typedQueue, setTypedQueue] = useState<{ letters: string; isForPage: boolean }>()
  const [mode, setMode] = useState<Mode>(STUDY_MODE)
  const [pieces, setPieces] = useState<Rules['pieces']>('tetrominoes')

  const { value: pages = [], error: textError } = useMemo(() => attempt(() => readPages(text, fumen)), [text, fumen])
  const position = pages[Number(page)]
  const queue = typedQueue?.letters ?? position?.queue ?? ''
  const { value: start, error = textError } = attempt(() => position && startFrom({ ...position, queue }, mode, pieces))
  const { width = 10, height = 20 } = start ?? {}

  function turnTo(chosen: string) {
    setPage(chosen)
    // An edit of a page's own queue means nothing on another page.
    if (typedQueue?.isForPage) setTypedQueue(undefined)
  }

  return (
    <Panel title={words.positions} onClose={onClose}>
      <div className="position">
        <div className="stack">
          <PasteField
            label={words.positionText}
            rows={5}
            placeholder={'v115@…\n\nGG...GGGGG\nGGG.GGGGGG'}
            value={text}
            onChange={(typed) => (setText(typed), turnTo('0'))}
          />
          <p className="small">{words.positionHint}</p>
        </div>
        <Well
          aria-label={words.positionPreview}
          board={start?.props.board ?? ''}
          {...{ width, height, pieces }}
          style={{ '--columns': width, '--rows': height } as CSSProperties}
        />
        <div className="fields">
          {pages.length > 1 && (
            <SelectField
              label={fill(words.page, { count: pages.length })}
              value={page}
              choices={pages.map((_, index) => [String(index), String(index + 1)])}
              onChange={turnTo}
            />
          )}
          <TextField
            label={words.queue}
            placeholder={words.random}
            value={queue}
            onChange={(letters) => setTypedQueue({ letters, isForPage: !!position?.queue })}
          />
          <SelectField label={words.mode} value={mode} choices={modeChoices(words)} onChange={setMode} />
          <SelectField label={labels.pieces} value={pieces} choices={pieceChoices(words)} onChange={setPieces} />
        </div>
      </div>
      {error instanceof PositionError ? (
        <Problem>{fill(words[error.word], { count: error.count })}</Problem>
      ) : (
        <Problem lang="en">{error?.message}</Problem>
      )}
      <p role="status" className="small">
        {!!start?.rowsCleared && `${fill(words.rowsCleared, { count: start.rowsCleared })} `}
        {start?.raisedTo && fill(words.wellRaised, { count: start.raisedTo })}
      </p>
      <div className="actions">
        <button
          type="button"
          className="button main"
          disabled={!start || !(text + queue).trim()}
          onClick={() => onPlay(linkTo(start!.props))}
        >
          {labels.play}
        </button>
      </div>
      <hr />
      {game && fumen && <Export game={game} fumen={fumen} />}
      {fumen === null && <p className="small">{words.fumenFailed}</p>}
    </Panel>
  )
}
