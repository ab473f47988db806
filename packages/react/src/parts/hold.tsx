import { forwardRef, useContext, type ForwardedRef } from 'react'
import { RuntimeContext, useGameState, type Runtime } from '../hooks'
import { Root, type DiagramProps } from './part'
import { Tray } from './tray'

/** The props of `Hold`. With `kind`, or with no provider, it is a still diagram. */
export interface HoldProps extends DiagramProps {
  /** The letter to draw, or null for none. */
  kind?: string | null
  /** Dims a diagram, as when hold has been used for this piece. */
  used?: boolean
}

type Props = HoldProps & { rootRef: ForwardedRef<HTMLDivElement> }

function Held({ kind, used, pieces, ...attributes }: Props) {
  return (
    <Root name="hold" pieces={pieces} data-used={used ? '' : undefined} {...attributes}>
      <Tray title="hold" kinds={[kind?.toUpperCase()]} pieces={pieces} />
    </Root>
  )
}

function HeldInGame({ runtime, ...props }: Props & { runtime: Runtime }) {
  const { hold, pieces } = useGameState(runtime, (state) => state.game.rules)
  const kind = useGameState(runtime, (state) => state.snapshot.hold)
  const used = useGameState(runtime, ({ snapshot }) => !snapshot.canHold && !!snapshot.active && !snapshot.over)
  return hold ? <Held {...props} kind={kind} used={used} pieces={pieces} /> : null
}

/** The piece that is put aside. It draws nothing in a mode without hold. */
export const Hold = /* @__PURE__ */ forwardRef<HTMLDivElement, HoldProps>(function Hold(props, ref) {
  const runtime = useContext(RuntimeContext)
  return runtime && props.kind === undefined ? (
    <HeldInGame {...props} runtime={runtime} rootRef={ref} />
  ) : (
    <Held {...props} rootRef={ref} />
  )
})
