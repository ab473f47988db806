import { toDrawing, toSvg } from '@blocks/core/picture'
import { Diagram } from '@blocks/react'
import { CopyButton } from '../../controls/copy-button'
import { saveFile } from '../../controls/save-file'
import { useLanguage, useWords } from '../../words/context'
import { piecesOf, rowsOf, stackOf, type Draft } from './draft'
import { attempt } from './fault'
import { heldOf, queueOf } from './to-puzzle'
import { words } from './words'

/** A diagram shows the start of a long queue. */
const NEXT_SHOWN = 14
/** Twice the usual size, so that it is sharp on a phone. */
const PNG_CELL = 48

function diagramOf(draft: Draft) {
  const board = stackOf(rowsOf(draft)).join('\n') || '.'.repeat(draft.width)
  const next = attempt(() => queueOf(draft)).value?.slice(0, NEXT_SHOWN) ?? ''
  return { board, next, hold: heldOf(draft), pieces: piecesOf(draft), label: draft.title }
}

type Drawn = ReturnType<typeof diagramOf>

const quoted = (text: string) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`

function tagOf({ board, pieces, ...texts }: Drawn) {
  const set = typeof pieces === 'string' ? pieces : JSON.stringify(pieces)
  const attributes = Object.entries({ ...texts, pieces: set === 'tetrominoes' ? '' : set })
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}=${quoted(value)}`)
  return `<blocks-board${attributes.join('')}>\n${board.replace(/^/gm, '  ')}\n</blocks-board>`
}

function saveSvg({ pieces, label, ...position }: Drawn) {
  saveFile(new Blob([toSvg(position, { pieces, title: label })], { type: 'image/svg+xml' }), 'blocks-diagram.svg')
}

function savePng({ pieces, label, ...position }: Drawn) {
  const { patches, ...size } = toDrawing(position, { pieces, cellSize: PNG_CELL })
  const canvas = Object.assign(document.createElement('canvas'), size)
  const context = canvas.getContext('2d')!
  for (const { x, y, width, height, radius, color } of patches) {
    context.fillStyle = color
    context.beginPath()
    context.roundRect(x, y, width, height, radius)
    context.fill()
  }
  canvas.toBlob((png) => saveFile(png!, 'blocks-diagram.png'))
}

/** The draft as it would stand in an article, with its tag to copy and its picture to save. */
export function AsDiagram({ draft }: { draft: Draft }) {
  const say = useWords(words)
  const { labels } = useLanguage()
  const diagram = diagramOf(draft)
  return (
    <>
      <div>
        <Diagram {...diagram} labels={labels} />
      </div>
      <div className="actions">
        <CopyButton className="button" label={say.copyTag} text={() => tagOf(diagram)} />
        <button type="button" className="button" onClick={() => saveSvg(diagram)}>
          {say.saveSvg}
        </button>
        <button type="button" className="button" onClick={() => savePng(diagram)}>
          {say.savePng}
        </button>
      </div>
      <p className="small">{say.tagNeeds}</p>
    </>
  )
}
