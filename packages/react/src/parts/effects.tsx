import type { Cell, GameEvent } from '@blocks/core'
import { useEffect, useState } from 'react'
import { useRuntime } from '../hooks'
import { together } from '../input/listen'
import { spinLabel } from '../feedback/speech'
import { useScreenWords, type ScreenWords } from '../words/words'
import { translate } from './cells'

type Clear = Extract<GameEvent, { type: 'clear' }>

interface Callout {
  readonly id: number
  /** The first is the headline. */
  readonly texts: readonly string[]
  readonly isBig: boolean
}

function calloutTexts({ lines, spin, backToBack, combo, chain, hurdle, perfect }: Clear, words: ScreenWords) {
  const rows = lines > 5 ? words('clearMany', { count: lines }) : words(`clear${lines as 1 | 2 | 3 | 4 | 5}`)
  return [
    spin !== 'none' && words(spinLabel(spin)),
    (lines > 1 || spin !== 'none') && rows,
    perfect && words('perfect'),
    chain > 1 && words('chain', { count: chain }),
    backToBack && words('backToBack'),
    chain === 1 && combo > 1 && words('combo', { count: combo }),
    hurdle && words('hurdle'),
  ].filter((text) => text !== false)
}

const LONGEST_TRAIL = 6

/** A flash that is drawn outside React, as it lives for a moment and nothing else depends on it. */
function spark(layer: HTMLElement, name: string, place: Cell, wide = 1, tall = 1) {
  const element = layer.appendChild(document.createElement('i'))
  element.dataset.spark = name
  element.style.transform = `${translate(place)} scale(${wide},${tall})`
  element.onanimationend = () => element.remove()
}

/** Goes inside `Well`: the pulse of a lock, the trail of a hard drop, and callouts such as DOUBLE! */
export function Effects() {
  const { on, store } = useRuntime('Effects')
  const words = useScreenWords()
  const [layer, setLayer] = useState<HTMLElement | null>(null)
  const [callout, setCallout] = useState<Callout | null>(null)

  useEffect(() => {
    if (!layer) return
    const calm = window.matchMedia?.('(prefers-reduced-motion: reduce)')
    const call = (texts: string[], isBig: boolean) =>
      texts.length && setCallout((before) => ({ id: (before?.id ?? 0) + 1, texts, isBig }))
    let flashedAt = -Infinity

    return together(
      store.subscribe(({ game }, before) => game === before.game || setCallout(null)),
      on((event) => {
        if (event.type === 'lock') {
          if (event.spin !== 'none') call([words(spinLabel(event.spin))], false)
          if (calm?.matches) return
          layer.replaceChildren()
          for (const cell of event.cells) {
            const isTop = !event.cells.some(({ x, y }) => x === cell.x && y > cell.y)
            const trail = Math.min(event.dropped, LONGEST_TRAIL)
            spark(layer, 'lock', cell)
            if (isTop && trail) spark(layer, 'trail', { x: cell.x, y: cell.y + 1 }, 1, trail)
          }
        }
        if (event.type !== 'clear') return
        call(calloutTexts(event, words), event.lines >= 4 || event.perfect)
        // With no clear delay the rows are gone at once, so their place flashes: at most three times a second.
        const { width, lineClearDelayMs } = store.getState().game.rules
        if (lineClearDelayMs || calm?.matches || performance.now() - flashedAt < 334) return
        flashedAt = performance.now()
        for (const y of event.rows) spark(layer, 'row', { x: 0, y }, width)
      }),
    )
  }, [layer, on, store, words])

  return (
    <>
      <div ref={setLayer} className="blocks-layer" data-layer="sparks" />
      {callout && (
        <div
          key={callout.id}
          className="blocks-callout"
          part="callout"
          data-big={callout.isBig ? '' : undefined}
          aria-hidden
          onAnimationEnd={() => setCallout(null)}
        >
          {callout.texts.map((text) => (
            <b key={text}>{text}</b>
          ))}
        </div>
      )}
    </>
  )
}
