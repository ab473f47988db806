import { useEffect, useState, type CSSProperties } from 'react'
import { together } from '../../base/signal'
import type { ViewProps } from '../../runtime/feature'
import { middleOf } from './lights'
import { weightOf } from './manner'
import { useEffectWords } from './words'

/** What a clear paid, which rises from where its piece landed. In a match the attack is what counts, so it has none. */
export function Points({ runtime: { on, store } }: ViewProps) {
  const words = useEffectWords()
  const [paid, setPaid] = useState<{ id: number; points: number; style: object } | null>(null)

  useEffect(() => {
    let x = 0
    let id = 0
    return together(
      store.subscribe(({ game }, before) => game === before.game || setPaid(null)),
      on((event) => {
        if (event.type === 'lock') x = middleOf(event.cells).x
        if (event.type !== 'clear' || !event.points || store.getState().game.rules.attack) return
        const style = { '--_blocks-x': x, '--_blocks-y': event.rows[0], '--_blocks-weight': weightOf(event) }
        setPaid({ id: ++id, points: event.points, style })
      }),
    )
  }, [on, store])

  return (
    paid && (
      <b
        key={paid.id}
        className="blocks-points"
        style={paid.style as CSSProperties}
        onAnimationEnd={() => setPaid(null)}
      >
        {`+${words.number(paid.points)}`}
      </b>
    )
  )
}
