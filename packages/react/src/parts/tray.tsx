import { shapeOf, type Rules } from '@blocks/core'
import { memo } from 'react'
import { useScreenWords } from '../words/words'
import { Row, withCells } from './cells'

const Shape = /* @__PURE__ */ memo(function Shape({ kind, pieces }: { kind?: string | null; pieces: Rules['pieces'] }) {
  const cells = kind ? shapeOf({ pieces }, kind) : []
  const extent = (axis: 'x' | 'y') => Math.max(0, ...cells.map((cell) => cell[axis] + 1))
  const rows = withCells(Array<string>(extent('y')).fill('.'.repeat(extent('x'))), cells, kind ?? '')
  return (
    <div className="blocks-shape">
      <div>{rows.map((letters, y) => <Row key={y} letters={letters} />).reverse()}</div>
    </div>
  )
})

interface TrayProps {
  title: 'next' | 'hold'
  /** Room is kept for each, even while it is empty. */
  kinds: readonly (string | null | undefined)[]
  pieces?: Rules['pieces']
}

/** Some pieces under a title. */
export function Tray({ title, kinds, pieces = 'tetrominoes' }: TrayProps) {
  const words = useScreenWords()
  const letters = kinds.filter(Boolean).join(', ') || words('sayNone')
  return (
    <>
      <span className="blocks-caption" aria-hidden>
        {words(title)}
      </span>
      <div className="blocks-tray" data-pieces={pieces} role="img" aria-label={`${words(title)}: ${letters}`}>
        {kinds.map((kind, index) => (
          <Shape key={index} kind={kind} pieces={pieces} />
        ))}
      </div>
    </>
  )
}
