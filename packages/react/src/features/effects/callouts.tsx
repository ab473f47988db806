import { useCallback, type CSSProperties } from 'react'
import type { ViewProps } from '../../runtime/feature'
import type { GameState } from '../../runtime/store'
import { onFeat, type Feat } from './feats'
import { usePassing, type Show } from './use-passing'
import { useEffectWords } from './words'

interface Callout extends Feat {
  readonly timeMs: number
}

/** The words keep clear of the top of the stack: they stand over a low one, and at the foot of a high one. */
const isStackHigh = ({ snapshot: { rows, height } }: GameState) => /[^.]/.test(rows[Math.floor(height / 2)]!)

/** Those of the longest word, which must fit across the well. A Chinese or Japanese sign counts twice. */
const lettersIn = (text: string) =>
  Math.max(...text.split(' ').map((word) => word.replace(/[\u2e80-\uffff]/g, '..').length))

/** What one moment adds to a feat, such as a new level, stands under it. */
function joined(shown: Callout | undefined, next: Callout): Callout {
  if (!next.isExtra || shown?.timeMs !== next.timeMs) return next
  const badges = next.lines.map(({ text }) => ({ text, look: 'badge' as const }))
  return { ...shown, isBig: true, lines: [...shown.lines, ...badges] }
}

/** Words such as DOUBLE!, for a moment. */
export function Callouts({ runtime }: ViewProps) {
  const words = useEffectWords()
  const listen = useCallback(
    (show: Show<Callout>) =>
      onFeat(runtime, words, (feat) => {
        const { timeMs } = runtime.store.getState().game.snapshot()
        show((shown) => joined(shown, { ...feat, timeMs }))
      }),
    [runtime, words],
  )
  const { thing: callout, key, onAnimationEnd } = usePassing(runtime, listen)

  return (
    callout && (
      <div
        key={key}
        className="blocks-callout"
        part="callout"
        data-tint={callout.tint}
        data-big={callout.isBig ? '' : undefined}
        data-low={isStackHigh(runtime.store.getState()) ? '' : undefined}
        onAnimationEnd={onAnimationEnd}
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
