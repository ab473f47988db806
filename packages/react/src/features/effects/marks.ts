import type { Cell } from '@blocks/core'
import { translate } from '../../parts/cells'
import type { EventOf } from './manner'

const LONGEST_TRAIL = 6
/** Those of a flat I. */
const USUAL_MARKS = 8
const FADE_MS = 160
const BLINK_MS = 80
/**
 * A browser runs three frames to meet an animation's end on time, and one to cancel it. So the fade takes only the
 * first half of its animation, which is then cancelled.
 */
const FADE: Keyframe[] = [{ opacity: 1, easing: 'ease-out' }, { opacity: 0 }, { opacity: 0 }]

interface Mark {
  readonly name: 'lock' | 'trail' | 'row'
  readonly transform: string
}

const mark = (name: Mark['name'], place: Cell, wide = 1, tall = 1): Mark => ({
  name,
  transform: `${translate(place)} scale(${wide},${tall})`,
})

function marksOfLock({ cells, dropped }: EventOf<'lock'>) {
  const trail = Math.min(dropped, LONGEST_TRAIL)
  const tops = trail ? cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y > cell.y)) : []
  return [
    ...cells.map((cell) => mark('lock', cell)),
    ...tops.map(({ x, y }) => mark('trail', { x, y: y + 1 }, 1, trail)),
  ]
}

/** Uses the layer's elements again, as adding or removing one would lay out the whole game. */
function draw(layer: HTMLElement, marks: readonly Mark[]) {
  while (layer.children.length < Math.max(marks.length, USUAL_MARKS)) layer.append(document.createElement('i'))
  for (const [index, element] of [...layer.querySelectorAll('i')].entries()) {
    const { name, transform } = marks[index] ?? {}
    if (!name) delete element.dataset.spark
    else if (element.dataset.spark !== name) element.dataset.spark = name
    if (transform) element.style.transform = transform
  }
}

/**
 * The pulse of a lock, the trail of a hard drop and the flash of rows. Every piece has some, so they leave the canvas
 * asleep: they stand still in one layer that is unseen but for a short fade, or on an LCD a blink.
 */
export function openMarks(layer: HTMLElement, blinks: () => boolean) {
  let shown: Mark[] = []
  let fade: Animation | undefined
  let timer: ReturnType<typeof setTimeout>

  function show(marks: Mark[]) {
    draw(layer, (shown = marks))
    // jsdom, where hosts run their tests, has no animations.
    if (!layer.animate) return
    hide()
    if (blinks()) layer.style.opacity = '1'
    else fade = layer.animate(FADE, 2 * FADE_MS)
    timer = setTimeout(hide, blinks() ? BLINK_MS : FADE_MS)
  }

  function hide() {
    clearTimeout(timer)
    fade?.cancel()
    layer.style.opacity = ''
  }

  return {
    hide,
    showLock: (lock: EventOf<'lock'>) => show(marksOfLock(lock)),
    showRows: ({ rows, chain }: EventOf<'clear'>, width: number) =>
      show([...(chain > 1 ? [] : shown), ...rows.map((y) => mark('row', { x: 0, y }, width))]),
  }
}
