import { useCallback, type CSSProperties } from 'react'
import type { ViewProps } from '../../runtime/feature'
import { middleOf } from './lights'
import { weightOf } from './manner'
import { usePassing, type Show } from './use-passing'
import { useEffectWords } from './words'

interface Paid {
  readonly points: number
  readonly style: CSSProperties
}

/** What a clear paid, which rises from where its piece landed. In a match the attack is what counts, so it has none. */
export function Points({ runtime }: ViewProps) {
  const words = useEffectWords()
  const listen = useCallback(
    (show: Show<Paid>) => {
      let x = 0
      return runtime.on((event) => {
        if (event.type === 'lock') x = middleOf(event.cells).x
        if (event.type !== 'clear' || !event.points || runtime.store.getState().game.rules.attack) return
        const style = { '--_blocks-x': x, '--_blocks-y': event.rows[0], '--_blocks-weight': weightOf(event) }
        show(() => ({ points: event.points, style: style as CSSProperties }))
      })
    },
    [runtime],
  )
  const { thing: paid, key, onAnimationEnd } = usePassing(runtime, listen)
  return (
    paid && (
      <b key={key} className="blocks-points" style={paid.style} onAnimationEnd={onAnimationEnd}>
        {`+${words.number(paid.points)}`}
      </b>
    )
  )
}
