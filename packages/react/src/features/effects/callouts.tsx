import type { GameEvent, Rules } from '@blocks/core'
import { useEffect, useState } from 'react'
import { spinLabel } from '../../parts/speech/sentences'
import type { Runtime } from '../../hooks'
import { together } from '../../base/signal'
import { useEffectWords, type EffectWords } from './words'

type Clear = Extract<GameEvent, { type: 'clear' }>

interface Callout {
  readonly id: number
  /** The first is the headline. */
  readonly texts: readonly string[]
  /** The piece that earned it, whose colour it has. */
  readonly kind?: string
  readonly isBig: boolean
}

const paysFor = (spin: Clear['spin'], { scoring }: Rules) =>
  spin !== 'none' && (spin === 'full' ? scoring.fullSpin : scoring.miniSpin).length > 0

/** Every mode reports combos and the like, but only those that pay for one name it. */
function textsFor({ lines, spin, backToBack, combo, chain, perfect }: Clear, rules: Rules, words: EffectWords) {
  const { scoring } = rules
  const rows = lines > 5 ? words('clearMany', { count: lines }) : words(`clear${lines as 1 | 2 | 3 | 4 | 5}`)
  const isSpin = spin !== 'none' && paysFor(spin, rules)
  return [
    isSpin && words(spinLabel(spin)),
    (lines > 1 || isSpin) && rows,
    perfect && scoring.perfect.length > 0 && words('perfect'),
    chain > 1 && words('chain', { count: chain }),
    backToBack && scoring.backToBackPercent > 100 && words('backToBack'),
    chain === 1 && combo > 1 && scoring.combo > 0 && words('combo', { count: combo }),
  ].filter((text) => text !== false)
}

/** Words such as DOUBLE!, for a moment. */
export function Callouts({ runtime: { on, store } }: { runtime: Runtime }) {
  const words = useEffectWords()
  const [callout, setCallout] = useState<Callout | null>(null)

  useEffect(() => {
    let kind: string | undefined
    function call(texts: string[], isBig: boolean) {
      if (texts.length) setCallout((before) => ({ id: (before?.id ?? 0) + 1, texts, kind, isBig }))
    }
    return together(
      store.subscribe(({ game }, before) => game === before.game || setCallout(null)),
      on((event) => {
        const { rules } = store.getState().game
        if (event.type === 'lock') {
          kind = event.kind
          if (event.spin !== 'none' && paysFor(event.spin, rules)) call([words(spinLabel(event.spin))], false)
        }
        if (event.type === 'clear') call(textsFor(event, rules, words), event.lines >= 4 || event.perfect)
      }),
    )
  }, [on, store, words])

  return (
    callout && (
      <div
        key={callout.id}
        className="blocks-callout"
        part="callout"
        data-tint={callout.kind}
        data-big={callout.isBig ? '' : undefined}
        aria-hidden
        onAnimationEnd={() => setCallout(null)}
      >
        {callout.texts.map((text, index) => (
          <b key={text} data-headline={index ? undefined : ''}>
            {text}
          </b>
        ))}
      </div>
    )
  )
}
