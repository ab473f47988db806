import type { Snapshot } from '@blocks/core'
import { forwardRef, useContext } from 'react'
import { RuntimeContext, useGameState, type Runtime } from '../hooks'
import { refuseOption } from '../base/check'
import { Root, type DiagramProps } from './part'
import { Tray } from './tray'

/** The props of `Preview`. With `next`, or with no provider, it is a still diagram. */
export interface PreviewProps extends DiagramProps {
  /** At most how many pieces to show. Default all that the mode shows. */
  count?: number
  /** The letters to draw, such as `'TIO'` or `['T', 'I', 'O']`. */
  next?: string | readonly string[]
  /** How the pieces line up. Default `'column'`. */
  direction?: 'column' | 'row'
}

const countDealt = ({ pieces, active, hold }: Snapshot) => pieces + (active ? 1 : 0) + (hold ? 1 : 0)

function Coming({ runtime, count }: { runtime: Runtime; count: number }) {
  const { previews, pieces } = useGameState(runtime, (state) => state.game.rules)
  const next = useGameState(runtime, (state) => state.snapshot.next)
  const dealt = useGameState(runtime, ({ snapshot }) => countDealt(snapshot))
  const kinds = Array.from({ length: Math.min(count, previews) }, (_, index) => next[index])
  return previews ? <Tray title="next" kinds={kinds} pieces={pieces} dealt={dealt} /> : null
}

/** The pieces that come next. */
export const Preview = /* @__PURE__ */ forwardRef<HTMLDivElement, PreviewProps>(function Preview(props, ref) {
  const { count = Infinity, next, pieces, direction, ...attributes } = props
  const runtime = useContext(RuntimeContext)
  if (!(count >= 0)) refuseOption('count', '0 or more', count)
  const kinds = String(next ?? '')
    .toUpperCase()
    .match(/[^\s,]/g)
  return (
    <Root name="preview" rootRef={ref} pieces={pieces} data-direction={direction} {...attributes}>
      {runtime && next === undefined ? (
        <Coming runtime={runtime} count={count} />
      ) : (
        <Tray title="next" kinds={kinds?.slice(0, count) ?? [null]} pieces={pieces} />
      )}
    </Root>
  )
})
