import { forwardRef, useEffect, useState } from 'react'
import { useGameState, useRuntime } from '../hooks'
import { Root, type PartProps } from '../parts/part'
import { pendingRows, type GameState } from '../runtime/store'
import { useMatchWords } from './words'

/** The props of `GarbageMeter`. */
export type GarbageMeterProps = PartProps

const readyRows = ({ snapshot }: GameState) =>
  snapshot.garbage?.pending.reduce((sum, { rows, ready }) => sum + (ready ? rows : 0), 0) ?? 0

/** The garbage that is coming to the nearest seat, a mark for each row. Those that are ready to rise look different. */
export const GarbageMeter = /* @__PURE__ */ forwardRef<HTMLDivElement, GarbageMeterProps>(
  function GarbageMeter(attributes, ref) {
    const runtime = useRuntime('GarbageMeter')
    const words = useMatchWords()
    const height = useGameState(runtime, (state) => state.snapshot.height)
    const ready = useGameState(runtime, readyRows)
    const rows = useGameState(runtime, pendingRows)
    const [cancel, setCancel] = useState<{ id: number; rows: number } | null>(null)
    const shown = Math.min(rows, height)
    const marks = (count: number, state: (index: number) => string) =>
      Array.from({ length: count }, (_, index) => <i key={index} data-garbage={state(index)} />)

    useEffect(
      () =>
        runtime.on((event) => {
          if (event.type !== 'attack' || !event.cancelled) return
          setCancel((before) => ({ id: (before?.id ?? 0) + 1, rows: event.cancelled }))
        }),
      [runtime],
    )

    return (
      <Root
        name="meter"
        rootRef={ref}
        role="img"
        aria-label={words('incoming', { count: rows })}
        data-rows={rows}
        data-ready={ready}
        {...attributes}
      >
        {marks(shown, (index) => (index < ready ? 'ready' : 'waiting'))}
        {cancel && (
          <div key={`cancel-${cancel.id}`} data-cancelled={cancel.rows} onAnimationEnd={() => setCancel(null)}>
            {marks(Math.min(cancel.rows, height - shown), () => 'cancelled')}
            <b>{`−${words.number(cancel.rows)}`}</b>
          </div>
        )}
      </Root>
    )
  },
)
