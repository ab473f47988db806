import type { Cell } from '@blocks/core'
import { Well } from '@blocks/react'
import { useId, useRef, useState, type CSSProperties, type KeyboardEvent, type PointerEvent } from 'react'
import { fill, useWords } from '../../words/context'
import { KINDS, piecesOf, rowsOf, withCell } from './draft'
import type { DraftProps } from './use-draft'
import { nameOfCell, words } from './words'

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
}

/** The cells from one to another, since a quick stroke reports only a few of those that it crosses. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1)
  const along = (axis: keyof Cell, step: number) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps)
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: along('x', step), y: along('y', step) }))
}

/** The well, to be painted with `brush` by mouse, finger or keys. */
export function PaintGrid({ draft, edit, brush }: DraftProps & { brush: string }) {
  const say = useWords(words)
  const id = useId()
  const { width, height } = draft
  const rows = rowsOf(draft)
  const inWell = ({ x, y }: Cell) => ({
    x: Math.max(0, Math.min(x, width - 1)),
    y: Math.max(0, Math.min(y, height - 1)),
  })
  const [wanted, setCursor] = useState<Cell>({ x: 0, y: 0 })
  const cursor = inWell(wanted)
  const stroke = useRef<{ pointer: number; letter: string; last: Cell }>(null)

  function paint(cells: readonly Cell[], letter: string, gesture?: unknown) {
    const added = gesture ?? {}
    for (const { x, y } of cells) edit((now) => ({ cells: withCell(now, x, y, letter) }), added)
  }
  /** Painting a cell with what it has already empties it. */
  const letterFor = ({ x, y }: Cell) => (rows[y]![x] === brush ? '.' : brush)

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const box = currentTarget.getBoundingClientRect()
    const x = Math.floor(((clientX - box.left) / box.width) * width)
    return inWell({ x, y: Math.floor(((box.bottom - clientY) / box.height) * height) })
  }

  function beginStroke(event: PointerEvent) {
    if (event.button || !event.isPrimary) return
    const cell = cellUnder(event)
    event.currentTarget.setPointerCapture(event.pointerId)
    stroke.current = { pointer: event.pointerId, letter: letterFor(cell), last: cell }
    paint([cell], stroke.current.letter, stroke.current)
    setCursor(cell)
  }

  function carryStroke(event: PointerEvent) {
    const { current } = stroke
    const cell = cellUnder(event)
    if (current?.pointer !== event.pointerId || (cell.x === current.last.x && cell.y === current.last.y)) return
    paint(cellsBetween(current.last, cell), current.letter, current)
    current.last = cell
    setCursor(cell)
  }

  function takeKey(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { key } = event
    const step = ARROWS[key]
    if (step) {
      const next = inWell({ x: cursor.x + step.x, y: cursor.y + step.y })
      if (event.shiftKey) paint([cursor, next], brush)
      setCursor(next)
      document.getElementById(`${id}-${next.x}-${next.y}`)?.scrollIntoView({ block: 'nearest' })
    } else if (key === ' ' || key === 'Enter') {
      paint([cursor], letterFor(cursor))
    } else if (key === 'Delete' || key === 'Backspace') {
      paint([cursor], '.')
    } else if (key.length === 1 && `.G${KINDS[piecesOf(draft)]}`.includes(key.toUpperCase())) {
      paint([cursor], key.toUpperCase())
      setCursor(cursor.x + 1 < width ? { x: cursor.x + 1, y: cursor.y } : { x: 0, y: cursor.y + 1 })
    } else {
      return
    }
    event.preventDefault()
  }

  return (
    <div className="canvas" style={{ '--columns': width, '--rows': height } as CSSProperties}>
      <Well aria-hidden board={[...rows].reverse().join('\n')} pieces={piecesOf(draft)} />
      <div
        role="grid"
        tabIndex={0}
        data-first="in-place"
        aria-label={say.grid}
        aria-describedby={`${id}-keys`}
        aria-activedescendant={`${id}-${cursor.x}-${cursor.y}`}
        onPointerDown={beginStroke}
        onPointerMove={carryStroke}
        onLostPointerCapture={() => (stroke.current = null)}
        onKeyDown={takeKey}
      >
        {rows
          .map((row, y) => (
            <div key={y} role="row">
              {[...row].map((letter, x) => (
                <div
                  key={x}
                  id={`${id}-${x}-${y}`}
                  role="gridcell"
                  aria-selected={x === cursor.x && y === cursor.y}
                  aria-label={fill(say.cell, { cell: nameOfCell(letter, say), column: x + 1, row: y + 1 })}
                />
              ))}
            </div>
          ))
          .reverse()}
      </div>
      <p id={`${id}-keys`} hidden>
        {say.gridKeys}
      </p>
    </div>
  )
}
