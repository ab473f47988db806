import type { Cell, GameEvent } from '@blocks/core'
import { useEffect, useRef } from 'react'
import { useGameState, type Runtime } from '../../hooks'
import { together } from '../../base/signal'
import { translate } from '../../parts/cells'

const LONGEST_TRAIL = 6
/** Those of a flat I. */
const USUAL_SPARKS = 8
const FADE_MS = 160
/**
 * A browser runs three frames to meet an animation's end on time, and one to cancel it. So the fade takes only the
 * first half of its animation, which is then cancelled.
 */
const FADE: Keyframe[] = [{ opacity: 1, easing: 'ease-out' }, { opacity: 0 }, { opacity: 0 }]
/** At most three flashes a second. */
const ROW_FLASH_GAP_MS = 334

interface Spark {
  readonly name: 'lock' | 'trail' | 'row'
  readonly transform: string
}

const spark = (name: Spark['name'], place: Cell, wide = 1, tall = 1): Spark => ({
  name,
  transform: `${translate(place)} scale(${wide},${tall})`,
})

function sparksOfLock({ cells, dropped }: Extract<GameEvent, { type: 'lock' }>) {
  const trail = Math.min(dropped, LONGEST_TRAIL)
  const tops = trail ? cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y > cell.y)) : []
  return [
    ...cells.map((cell) => spark('lock', cell)),
    ...tops.map(({ x, y }) => spark('trail', { x, y: y + 1 }, 1, trail)),
  ]
}

/** Uses the layer's elements again, as adding or removing one would lay out the whole game. */
function draw(layer: HTMLElement, sparks: readonly Spark[]) {
  while (layer.children.length < Math.max(sparks.length, USUAL_SPARKS)) layer.append(document.createElement('i'))
  for (const [index, element] of [...layer.querySelectorAll('i')].entries()) {
    const { name, transform } = sparks[index] ?? {}
    if (!name) delete element.dataset.spark
    else if (element.dataset.spark !== name) element.dataset.spark = name
    if (transform) element.style.transform = transform
  }
}

/**
 * The pulse of a lock, the trail of a hard drop and the flash of rows. They are drawn outside React, as nothing
 * depends on them, and stand still in one layer that is unseen but for a short fade.
 */
export function Sparks({ runtime }: { runtime: Runtime }) {
  const { on, store } = runtime
  const live = useGameState(runtime, (state) => state.live)
  const element = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!live) return
    const layer = element.current!
    const calm = window.matchMedia?.('(prefers-reduced-motion: reduce)')
    let shown: Spark[] = []
    let fade: Animation | undefined
    let timer: ReturnType<typeof setTimeout>
    let flashedAt = -Infinity

    function show(sparks: Spark[]) {
      draw(layer, (shown = sparks))
      // jsdom, where hosts run their tests, has no animations.
      if (!layer.animate) return
      stopFading()
      fade = layer.animate(FADE, 2 * FADE_MS)
      timer = setTimeout(stopFading, FADE_MS)
    }

    function stopFading() {
      clearTimeout(timer)
      fade?.cancel()
    }

    const stopListening = on((event) => {
      if ((event.type !== 'lock' && event.type !== 'clear') || calm?.matches) return
      if (event.type === 'lock') return show(sparksOfLock(event))
      // With no clear delay the rows are gone at once, so their place flashes.
      const { width, lineClearDelayMs } = store.getState().game.rules
      if (lineClearDelayMs || performance.now() - flashedAt < ROW_FLASH_GAP_MS) return
      flashedAt = performance.now()
      show([...(event.chain > 1 ? [] : shown), ...event.rows.map((y) => spark('row', { x: 0, y }, width))])
    })
    return together(stopListening, stopFading)
  }, [on, store, live])

  return <div ref={element} className="blocks-layer" data-layer="sparks" />
}
