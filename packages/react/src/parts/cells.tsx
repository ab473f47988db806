import type { Cell as Place } from '@blocks/core'
import { createContext, memo, useContext, type ReactNode } from 'react'

/** A filled cell, as `renderCell` gets it. */
export interface CellView {
  /** Its piece's letter, or `G` for garbage. */
  readonly kind: string
  /** Where it is drawn. `piece` is the piece in play. */
  readonly layer: 'stack' | 'piece' | 'preview' | 'hold'
  /** Which of its neighbours in that layer hold its letter. */
  readonly joins: { readonly up: boolean; readonly down: boolean; readonly left: boolean; readonly right: boolean }
}

/** Draws the inside of a filled cell. */
export type RenderCell = (cell: CellView) => ReactNode

export const CellContext = /* @__PURE__ */ createContext<RenderCell | undefined>(undefined)

// In a row's text, a dot is empty and a small letter is a ghost.
export const GHOST = 'g'

/** One square. A place, which needs an inline style, is counted in cells from the parent's bottom left. */
export function drawCell(letter: string, key: number, fill?: (kind: string) => ReactNode, place?: Place) {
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
      {kind && fill?.(kind)}
    </i>
  )
}

export const translate = ({ x, y }: Place) => `translate(${x * 100}%,${y * -100}%)`

/** Rows, floor first, with these cells written in. */
export const withCells = (rows: readonly string[], cells: readonly Place[] | null | undefined, letter: string) =>
  cells
    ? rows.map((row, y) => row.replace(/./g, (old, x) => (cells.some((at) => at.x === x && at.y === y) ? letter : old)))
    : rows

/** `holds` says whether the cell so far to the right and up has the same letter. */
export const joinsBy = (holds: (dx: number, dy: number) => boolean): CellView['joins'] => ({
  up: holds(0, 1),
  down: holds(0, -1),
  left: holds(-1, 0),
  right: holds(1, 0),
})

interface RowProps {
  letters: string
  layer: CellView['layer']
  state?: 'clearing' | 'above'
  below?: string
  above?: string
}

const Row = /* @__PURE__ */ memo(function Row({ letters, layer, state, below, above }: RowProps) {
  const renderCell = useContext(CellContext)
  const around = [below, letters, above]
  const fillAt = (x: number) =>
    renderCell &&
    ((kind: string) => renderCell({ kind, layer, joins: joinsBy((dx, dy) => around[1 + dy]?.[x + dx] === kind) }))
  return (
    <div className="blocks-row" data-row={state}>
      {[...letters].map((letter, x) => drawCell(letter, x, fillAt(x)))}
    </div>
  )
})

interface RowsProps extends Pick<RowProps, 'layer'> {
  /** Floor first. */
  rows: readonly string[]
  stateOf?(y: number): RowProps['state']
}

/** Those of a neighbouring row's cells that join this row's, so that no other change there draws this row again. */
const joining = (row: string, other = '') => row.replace(/./g, (letter, x) => (letter === other[x] ? letter : '.'))

export function Rows({ rows, layer, stateOf }: RowsProps) {
  const hasJoins = !!useContext(CellContext)
  return rows
    .map((letters, y) => (
      <Row
        key={y}
        letters={letters}
        layer={layer}
        state={stateOf?.(y)}
        {...(hasJoins && { below: joining(letters, rows[y - 1]), above: joining(letters, rows[y + 1]) })}
      />
    ))
    .reverse()
}
