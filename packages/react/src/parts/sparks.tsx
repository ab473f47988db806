import type { Cell, GameEvent } from '@blocks/core'
import { useEffect, useRef } from 'react'
import type { Runtime } from '../hooks'
import { translate } from './cells'

const LONGEST_TRAIL = 6
const FADE_MS = 160
/** At most three flashes a second. */
const ROW_FLASH_GAP_MS = 334

function spark(name: string, place: Cell, wide = 1, tall = 1) {
  const element = document.createElement('i')
  element.dataset.spark = name
  element.style.transform = `${translate(place)} scale(${wide},${tall})`
  return element
}

function sparksOfLock({ cells, dropped }: Extract<GameEvent, { type: 'lock' }>) {
  const trail = Math.min(dropped, LONGEST_TRAIL)
  const tops = trail ? cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y > cell.y)) : []
  return [
    ...cells.map((cell) => spark('lock', cell)),
    ...tops.map(({ x, y }) => spark('trail', { x, y: y + 1 }, 1, trail)),
  ]
}

/**
 * The pulse of a lock, the trail of a hard drop and the flash of rows. They are drawn outside React, as nothing
 * depends on them, and stand still in one layer that is unseen but for a short fade.
 */
export function Sparks({ runtime: { on, store } }: { runtime: Runtime }) {
  const element = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const layer = element.current!
    const calm = window.matchMedia?.('(prefers-reduced-motion: reduce)')
    let fade: Animation | undefined
    let flashedAt = -Infinity

    function showLayer() {
      // jsdom, where hosts run their tests, has no animations.
      fade ??= layer.animate?.({ opacity: [1, 0] }, { duration: FADE_MS, easing: 'ease-out' })
      if (!fade) return
      fade.currentTime = 0
      fade.play()
    }

    return on((event) => {
      if ((event.type !== 'lock' && event.type !== 'clear') || calm?.matches) return
      if (event.type === 'lock') {
        layer.replaceChildren(...sparksOfLock(event))
        return showLayer()
      }
      // With no clear delay the rows are gone at once, so their place flashes.
      const { width, lineClearDelayMs } = store.getState().game.rules
      if (lineClearDelayMs || performance.now() - flashedAt < ROW_FLASH_GAP_MS) return
      flashedAt = performance.now()
      if (event.chain > 1) layer.replaceChildren()
      layer.append(...event.rows.map((y) => spark('row', { x: 0, y }, width)))
      showLayer()
    })
  }, [on, store])

  return <div ref={element} className="blocks-layer" data-layer="sparks" />
}
