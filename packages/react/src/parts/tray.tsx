import { shapeOf, type Rules } from '@blocks/core'
import { memo, useMemo } from 'react'
import { slotOf } from '../config/shapes'
import { usePlayWords } from '../words/play'
import { Rows, withCells } from './cells'

const pictures = new Map<string, readonly string[]>()

/** A piece as rows of letters, floor first. Each is worked out once. */
function pictureOf(kind: string, pieces: Rules['pieces']) {
  const key = JSON.stringify([typeof pieces === 'string' ? pieces : pieces[kind], kind])
  if (!pictures.has(key)) {
    const cells = shapeOf({ pieces }, kind)
    const extent = (axis: 'x' | 'y') => Math.max(...cells.map((cell) => cell[axis] + 1))
    pictures.set(key, withCells(Array<string>(extent('y')).fill('.'.repeat(extent('x'))), cells, kind))
  }
  return pictures.get(key)!
}

interface ShapeProps {
  kind?: string | null
  pieces: Rules['pieces']
  layer: 'preview' | 'hold'
}

const Shape = /* @__PURE__ */ memo(function Shape({ kind, pieces, layer }: ShapeProps) {
  const rows = kind ? pictureOf(kind, pieces) : []
  return (
    <div className="blocks-shape">
      <Rows rows={rows} layer={layer} />
    </div>
  )
})

interface TrayProps {
  title: 'next' | 'hold'
  /** Room is kept for each, even while it is empty. */
  kinds: readonly (string | null | undefined)[]
  pieces?: Rules['pieces']
  /** How many have left the queue. With it each piece keeps its cells as it moves up, and only the newest is drawn. */
  dealt?: number
}

/** A title's width in letters, of which a Chinese or Japanese sign takes nearly two. */
const widthOf = (title: string) => title.length + 0.75 * title.replace(/[^\u2e80-\uffff]/g, '').length

/** A phone has room beside the well for a long title, but not for the longest. */
function lengthOf(...titles: string[]) {
  const width = Math.max(...titles.map(widthOf))
  return width > 7 ? 'longest' : width > 4 ? 'long' : undefined
}

/** Some pieces under a title. */
export function Tray({ title, kinds, pieces = 'tetrominoes', dealt = 0 }: TrayProps) {
  const words = usePlayWords()
  const slot = useMemo(() => slotOf(pieces), [pieces])
  const letters = kinds.filter(Boolean).join(', ') || words('sayNone')
  return (
    <>
      <span className="blocks-caption" data-length={lengthOf(words('next'), words('hold'))} aria-hidden>
        {words(title)}
      </span>
      <div
        className="blocks-tray"
        data-across={slot.across}
        data-up={slot.up}
        role="img"
        aria-label={`${words(title)}: ${letters}`}
      >
        {kinds.map((_, index) => (
          <i key={index} className="blocks-shape" />
        ))}
        <div>
          {kinds.map((kind, index) => (
            <Shape key={dealt + index} kind={kind} pieces={pieces} layer={title === 'hold' ? title : 'preview'} />
          ))}
        </div>
      </div>
    </>
  )
}
