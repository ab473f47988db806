import { useEffect, useState, type CSSProperties } from 'react'
import { together } from '../../base/signal'
import type { ViewProps } from '../../runtime/feature'
import type { GameState } from '../../runtime/store'
import { onFeat, type Feat } from './feats'
import { useEffectWords } from './words'

interface Callout extends Feat {
  readonly id: number
  readonly timeMs: number
}

/** The words keep clear of the top of the stack: they stand over a low one, and at the foot of a high one. */
const isStackHigh = ({ snapshot: { rows, height } }: GameState) => /[^.]/.test(rows[Math.floor(height / 2)]!)

/** Those of the longest word, which must fit across the well. A Chinese or Japanese sign counts twice. */
const lettersIn = (text: string) =>
  Math.max(...text.split(' ').map((word) => word.replace(/[\u2e80-\uffff]/g, '..').length))

/** Words such as DOUBLE!, for a moment. */
export function Callouts({ runtime }: ViewProps) {
  const words = useEffectWords()
  const [callout, setCallout] = useState<Callout | null>(null)

  useEffect(() => {
    const { store } = runtime
    function call(feat: Feat) {
      const { timeMs } = store.getState().game.snapshot()
      setCallout((before) => {
        if (!feat.isExtra || before?.timeMs !== timeMs) return { ...feat, id: (before?.id ?? 0) + 1, timeMs }
        const badges = feat.lines.map(({ text }) => ({ text, look: 'badge' as const }))
        return { ...before, isBig: true, lines: [...before.lines, ...badges] }
      })
    }
    return together(
      store.subscribe(({ game }, before) => game === before.game || setCallout(null)),
      onFeat(runtime, words, call),
    )
  }, [runtime, words])

  return (
    callout && (
      <div
        key={callout.id}
        className="blocks-callout"
        part="callout"
        data-tint={callout.tint}
        data-big={callout.isBig ? '' : undefined}
        data-low={isStackHigh(runtime.store.getState()) ? '' : undefined}
        onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setCallout(null)}
      >
        {callout.lines.map(({ text, look, count }, index) => (
          <b
            key={index}
            data-look={look ?? 'count'}
            style={{ '--_blocks-letters': lettersIn(text), '--_blocks-count': count } as CSSProperties}
          >
            {text}
          </b>
        ))}
      </div>
    )
  )
}
