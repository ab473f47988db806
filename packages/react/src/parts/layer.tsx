import type { Cell, GameEvent } from '@blocks/core'
import { useContext, useRef, useState } from 'react'
import { together } from '../base/signal'
import { useGameState, usePageEffect, type Runtime } from '../hooks'
import type { GameState } from '../runtime/store'
import { CellContext, drawCell, GHOST, joinsBy, translate } from './cells'

const cellsOf = ({ snapshot, settings, setup }: GameState, isGhost: boolean) =>
  isGhost ? (settings.ghost || !setup.profile.ghostSwitch ? snapshot.ghost : null) : snapshot.active?.cells

/** The piece in play, or its ghost. It renders when its shape changes; a move only sets one transform. */
export function PieceLayer({ runtime, isGhost = false }: { runtime: Runtime; isGhost?: boolean }) {
  const { store } = runtime
  const layer = useRef<HTMLDivElement>(null)
  const renderCell = useContext(CellContext)
  useGameState(runtime, (state) => {
    const { active } = state.snapshot
    return cellsOf(state, isGhost) && active!.kind + active!.rotation
  })
  // Another game may draw the same letter otherwise.
  useGameState(runtime, (state) => state.game.rules.pieces)
  const cells = cellsOf(store.getState(), isGhost) ?? []
  const kind = store.getState().snapshot.active?.kind
  const letter = isGhost ? GHOST : kind
  const holds = (x: number, y: number) => cells.some((cell) => cell.x === x && cell.y === y)
  const fillAt = (x: number, y: number) =>
    renderCell &&
    ((kind: string) => renderCell({ kind, layer: 'piece', joins: joinsBy((dx, dy) => holds(x + dx, y + dy)) }))

  usePageEffect(() => {
    let shown: Cell | undefined
    function place(state: GameState) {
      const first = cellsOf(state, isGhost)?.[0]
      if (first && (first.x !== shown?.x || first.y !== shown.y)) layer.current!.style.transform = translate(first)
      shown = first
    }
    place(store.getState())
    return store.subscribe(place)
  }, [store, isGhost])

  return (
    <div
      ref={layer}
      className="blocks-layer"
      data-layer={isGhost ? 'ghost' : 'piece'}
      data-tint={isGhost ? kind : undefined}
    >
      {cells.map(({ x, y }, index) =>
        drawCell(letter!, index, fillAt(x, y), { x: x - cells[0]!.x, y: y - cells[0]!.y }),
      )}
    </div>
  )
}

/** Marks some cells of the well. `name` chooses their look. */
export function Marks({ name, cells }: { name: string; cells: readonly Cell[] }) {
  return (
    <div className="blocks-layer" data-layer={name}>
      {cells.map((cell, index) => drawCell('.', index, undefined, cell))}
    </div>
  )
}

/** Over a hidden stack: the piece that has just locked, which fades. It goes at once if rows move under it. */
export function LastLock({ runtime }: { runtime: Runtime }) {
  const { seat } = runtime
  const [lock, setLock] = useState<Extract<GameEvent, { type: 'lock' }>>()
  const pieces = useGameState(runtime, ({ snapshot }) => snapshot.pieces)

  usePageEffect(
    () =>
      together(
        seat.on((event) => {
          if (event.type === 'lock') setLock(event)
          else if (event.type === 'clear' || event.type === 'garbage') setLock(undefined)
        }),
        seat.follow(({ cause }) => void (cause !== 'play' && cause !== 'start' && setLock(undefined))),
      ),
    [seat],
  )

  return lock ? (
    <div key={pieces} className="blocks-layer" data-layer="last-lock">
      {lock.cells.map((cell, index) => drawCell(lock.kind, index, undefined, cell))}
    </div>
  ) : null
}
