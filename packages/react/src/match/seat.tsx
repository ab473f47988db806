import { forwardRef, useEffect, useImperativeHandle, useRef, type ForwardedRef, type HTMLAttributes } from 'react'
import { refuseOption } from '../base/check'
import { RuntimeContext, useGameState, type Runtime } from '../hooks'
import { isInDanger } from '../runtime/moments'
import { seatedPlayers, useMatchRuntime, useTable } from './context'
import { wantsLessMotion } from '../base/motion'

/** The props of `Seat`. Any others go to its element. */
export interface SeatProps extends HTMLAttributes<HTMLDivElement> {
  /** Which seat, from 0. With nobody in it, nothing is drawn. */
  index: number
}

const RISE_MS = 160

type Props = SeatProps & { runtime: Runtime; name: string; rootRef: ForwardedRef<HTMLDivElement> }

function TakenSeat({ runtime, index, name, rootRef, className = '', children, ...attributes }: Props) {
  const element = useRef<HTMLDivElement>(null)
  const inDanger = useGameState(runtime, isInDanger)
  const isOut = useGameState(runtime, ({ snapshot: { over } }) => !!over && over.reason !== 'finished')
  const driver = useGameState(runtime, (state) => state.driver.name)

  useImperativeHandle(rootRef, () => element.current!, [])
  useEffect(
    () =>
      runtime.on((event) => {
        if (event.type !== 'garbage' || wantsLessMotion()) return
        // The rows are already in place, so the stack is shown coming up from where it was.
        const stack = element.current?.querySelector('.blocks-stack')
        const from = `translateY(${(100 * event.rows) / (stack?.childElementCount || 1)}%)`
        stack?.animate?.({ transform: [from, 'none'] }, { duration: RISE_MS, easing: 'ease-out' })
      }),
    [runtime],
  )

  return (
    <div
      role="group"
      aria-label={name}
      part="seat"
      {...attributes}
      ref={element}
      className={`blocks-seat ${className}`}
      data-seat={index}
      data-driver={driver}
      data-danger={inDanger ? '' : undefined}
      data-out={isOut ? '' : undefined}
    >
      <RuntimeContext.Provider value={runtime}>{children}</RuntimeContext.Provider>
    </div>
  )
}

/** One player of a match. The usual parts and hooks inside it show that player's game. */
export const Seat = /* @__PURE__ */ forwardRef<HTMLDivElement, SeatProps>(function Seat(props, ref) {
  const { index } = props
  const { table } = useMatchRuntime('Seat')
  const runtime = useTable(table, (state) => state.seats[index])
  const name = useTable(table, (state) => seatedPlayers(state)[index]?.name ?? '')
  if (![0, 1, 2, 3].includes(index)) refuseOption('index', 'a whole number from 0 to 3', index)
  return runtime ? <TakenSeat {...props} runtime={runtime} name={name} rootRef={ref} /> : null
})
