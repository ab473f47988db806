import { openReplay } from '@blocks/core/replay'
import { useRef, useState } from 'react'
import { saveFile } from '../../base/save-file'
import { useWords } from '../../base/words'
import { usePageEffect } from '../../hooks'
import type { Runtime } from '../../runtime/runtime'
import { replayOf } from '../../base/replay-text'
import { createCard } from './card'
import { GifForm } from './gif-form'
import { panelsOf } from './panels'
import { subjectOf, type Subject, type Watched } from './subject'
import { lookOf, type Look } from './theme-colors'
import { shareWords } from './words/en'

const PNG_CELL_PX = 40
const PREVIEW_CELL_PX = 20

function subjectIn({ store }: Runtime): Subject {
  const { game, snapshot } = store.getState()
  const replay = replayOf(game)
  return { rules: game.rules, endings: [snapshot], seats: replay ? [openReplay(replay)] : [] }
}

/** Saves the result as a PNG, or a stretch as a GIF: of the replay that is watched, or else of the seat's game. */
export function PictureForm({ runtime, watched }: { runtime: Runtime; watched?: Watched }) {
  const words = useWords(shareWords)
  const [subject] = useState(() => (watched ? subjectOf(watched) : subjectIn(runtime)))
  const { rules, endings, seats, names } = subject
  const preview = useRef<HTMLCanvasElement>(null)
  const [look, setLook] = useState<Look>()
  const [shownMs, setShownMs] = useState<number>()
  const [note, setNote] = useState('')

  usePageEffect(() => setLook(lookOf(preview.current!.parentElement!)), [])
  usePageEffect(() => {
    if (!look) return
    const snapshots = shownMs === undefined ? endings : seats.map((seat) => seat.atTime(shownMs).snapshot())
    createCard(preview.current!, { rules, look, cellSize: PREVIEW_CELL_PX })(panelsOf(snapshots, words, names))
  }, [look, shownMs, rules, endings, seats, names, words])

  function save(picture: Blob | null) {
    if (!picture) return setNote(words('pictureFailed'))
    const name = `blocks-${endings[0]!.score}.${picture.type.replace('image/', '')}`
    saveFile(picture, name)
    setNote(words('pictureSaved', { name }))
  }

  function savePng() {
    const canvas = document.createElement('canvas')
    createCard(canvas, { rules, look: look!, cellSize: PNG_CELL_PX })(panelsOf(endings, words, names))
    setShownMs(undefined)
    canvas.toBlob(save)
  }

  return (
    <div className="blocks-share">
      <canvas ref={preview} role="img" aria-label={words('pictureOfResult')} />
      <div>
        <button type="button" part="button" className="blocks-button" onClick={savePng}>
          {words('savePng')}
        </button>
        {look && seats.length > 0 && <GifForm subject={subject} look={look} onSeek={setShownMs} onMade={save} />}
        <p className="blocks-note" role="status">
          {note}
        </p>
      </div>
    </div>
  )
}
