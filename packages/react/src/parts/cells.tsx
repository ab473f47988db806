import type { Cell as Place } from '@blocks/core'
import { createContext, memo, useContext, type ReactNode } from 'react'

/** Draws the inside of a filled cell. `kind` is its piece's letter, or `G` for garbage. */
export type RenderCell = (cell: { kind: string }) => ReactNode

export const CellContext = /* @__PURE__ */ createContext<RenderCell | undefined>(undefined)

// In a row's text, a dot is empty and a small letter is a ghost.
export const GHOST = 'g'

/** One square. A place, which needs an inline style, is counted in cells from the parent's bottom left. */
export function drawCell(letter: string, key: number, renderCell?: RenderCell, place?: Place) {
  const kind = letter === '.' || letter === GHOST ? undefined : letter
  return (
    <i
      key={key}
      className="blocks-cell"
      part={kind && `cell cell-${kind}`}
      data-kind={kind}
      data-ghost={letter === GHOST ? '' : undefined}
      style={place && { transform: translate(place) }}
    >
      {kind && renderCell?.({ kind })}
    </i>
  )
}

export const translate = ({ x, y }: Place) => `translate(${x * 100}%,${y * -100}%)`

/** Rows, floor first, with these cells written in. */
export const withCells = (rows: readonly string[], cells: readonly Place[] | null | undefined, letter: string) =>
  cells
    ? rows.map((row, y) => row.replace(/./g, (old, x) => (cells.some((at) => at.x === x && at.y === y) ? letter : old)))
    : rows

interface RowProps {
  letters: string
  state?: 'clearing' | 'above'
}

export const Row = /* @__PURE__ */ memo(function Row({ letters, state }: RowProps) {
  const renderCell = useContext(CellContext)
  return (
    <div className="blocks-row" data-row={state}>
      {[...letters].map((letter, x) => drawCell(letter, x, renderCell))}
    </div>
  )
})
