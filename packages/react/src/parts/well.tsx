import type { Cell, Snapshot } from '@blocks/core'
import { forwardRef, useContext, type CSSProperties, type ReactNode } from 'react'
import { headroomOf } from '../config/shapes'
import { RuntimeContext, useGameState, type Runtime } from '../hooks'
import { usePlayWords } from '../words/play'
import { GHOST, Rows, withCells } from './cells'
import { LastLock, Marks, PieceLayer } from './layer'
import { Root, type DiagramProps } from './part'
import { readPicture } from './picture'
import { Status, StorageNotice } from './status'
import { Slot } from './slots'

/** The props of `Well`. With `board`, or with no provider, it is a still diagram. */
export interface WellProps extends DiagramProps {
  /** In a game: whether the cards for ready, paused, stage and game over lie over it. Default true. */
  overlay?: boolean
  /** A picture, top row first: `.` is empty, `G` garbage, and a piece's letter its colour. Rows may be full. */
  board?: string
  /** Of a diagram. Default the picture's, or 10. */
  width?: number
  /** Of a diagram. Default the picture's, or 20. */
  height?: number
  /** A piece to draw in a diagram. */
  active?: { kind: string; cells: readonly Cell[] } | null
  /** Cells to outline in a diagram. */
  ghost?: readonly Cell[] | null
  /** Rows to light up in a diagram, counted from the floor. */
  clearing?: readonly number[]
}

/** How many rows it takes to show the highest of these cells, which are listed from the floor up. */
const reachOf = (cells: readonly Cell[] = []) => (cells.at(-1)?.y ?? -1) + 1

function heightOfStack(rows: readonly string[], atLeast: number) {
  let height = rows.length
  while (height > atLeast && !/[^.]/.test(rows[height - 1]!)) height--
  return height
}

type StackProps = Pick<Snapshot, 'rows' | 'height' | 'clearing'> & Pick<WellProps, 'active' | 'ghost'>

function drawStack({ rows, height, clearing, active, ghost }: StackProps, label: string) {
  return (
    <div className="blocks-stack" role="img" aria-label={label} data-tint={ghost ? active?.kind : undefined}>
      <Rows
        rows={withCells(withCells(rows, ghost, GHOST), active?.cells, active?.kind ?? '')}
        layer="stack"
        stateOf={(y) => (clearing.includes(y) ? 'clearing' : y < height ? undefined : 'above')}
      />
    </div>
  )
}

/** A lock renders this alone, and not all that lies over it. */
function Stack({ runtime, label, shown }: { runtime: Runtime; label: string; shown: number }) {
  const rows = useGameState(runtime, (state) => state.snapshot.rows)
  const clearing = useGameState(runtime, (state) => state.snapshot.clearing)
  const height = useGameState(runtime, (state) => state.snapshot.height)
  const still = useGameState(runtime, (state) => (state.live ? null : state.snapshot))
  return drawStack({ rows: rows.slice(0, shown), height, clearing, active: still?.active, ghost: still?.ghost }, label)
}

function Field({ runtime, label, children }: { runtime: Runtime; label: string; children: ReactNode }) {
  const rules = useGameState(runtime, (state) => state.game.rules)
  const over = useGameState(runtime, (state) => state.snapshot.over)
  // Layers are placed by inline styles, which a strict policy forbids in a server's markup.
  const live = useGameState(runtime, (state) => state.live)
  const { width, height } = rules
  const room = height + headroomOf(rules)
  // A kick or a high stack can pass the headroom. The field is then drawn smaller, so that no cell is ever hidden.
  const shown = useGameState(runtime, ({ snapshot: { rows, active } }) =>
    heightOfStack(rows, Math.max(room, reachOf(active?.cells))),
  )
  const sizes = {
    '--_blocks-columns': width,
    '--_blocks-rows': room,
    '--_blocks-top': height,
    '--_blocks-shown': shown,
    transform: shown > room ? `scale(${room / shown})` : undefined,
  }
  return (
    <div className="blocks-field" data-live={live ? '' : undefined} style={live ? (sizes as CSSProperties) : undefined}>
      <Stack runtime={runtime} label={label} shown={shown} />
      {live && (
        <div aria-hidden>
          {rules.hiddenStack && !over && <LastLock runtime={runtime} />}
          <PieceLayer runtime={runtime} isGhost />
          <PieceLayer runtime={runtime} />
          {over && <Marks name="blocked" cells={over.cells} />}
        </div>
      )}
      <Slot name="well" />
      {children}
    </div>
  )
}

/** What lies over a well whose game is not simply in play. */
export const WellCards = ({ runtime }: { runtime: Runtime }) => (
  <>
    <Status runtime={runtime} />
    <StorageNotice runtime={runtime} />
  </>
)

/** The stack, the piece and its ghost. Children, such as `Effects` and `Study`, lie over them. */
export const Well = /* @__PURE__ */ forwardRef<HTMLDivElement, WellProps>(function Well(props, ref) {
  const { overlay = true, board, pieces, width, height, active, ghost, clearing = [], children, ...others } = props
  const words = usePlayWords()
  const { 'aria-label': label = words('well'), ...attributes } = others
  const runtime = useContext(RuntimeContext)
  const isLive = runtime && board === undefined
  const rows = isLive ? [] : readPicture(board ?? '', pieces, width, height)
  return (
    <Root name="well" rootRef={ref} pieces={pieces} {...attributes}>
      {isLive ? (
        <Field runtime={runtime} label={label}>
          {children}
        </Field>
      ) : (
        <div className="blocks-field">
          {drawStack({ rows, height: rows.length, clearing, active, ghost }, label)}
          {children}
        </div>
      )}
      {isLive && overlay && <WellCards runtime={runtime} />}
    </Root>
  )
})
