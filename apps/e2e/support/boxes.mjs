import { findFaults } from './layout.mjs'

// Common sizes, and those on each side of a width or height at which the layout changes.
const WIDTHS = [200, 249, 250, 300, 336, 360, 400, 499, 500, 640, 900, 1600]
const HEIGHTS = [200, 250, 300, 360, 459, 460, 560, 640, 844, 1000]

export const BOXES = WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height]))

/** A page in which the box may be larger than the window, and is laid out but not painted, which is much quicker. */
export const WALKING = { css: '.slot { position: fixed; opacity: 0 } .slot > * { width: 640px; height: 640px }' }

/** Runs in the page. Lists where a game, with nothing overlapping, is still not as good as it is said to be. */
export function findShortfalls(root) {
  const faults = []
  const all = (selector) => [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility())
  const boxOf = (element) => element.getBoundingClientRect()
  const box = boxOf(root)
  const [well] = all('[data-part=well]').map(boxOf)

  if (well.height < 0.6 * box.height && well.width < 0.5 * box.width) {
    faults.push(`the well is only ${Math.round(well.width)} by ${Math.round(well.height)}`)
  }
  for (const tray of all('[data-part=hold], [data-part=preview]')) {
    if (Math.abs(boxOf(tray).top - well.top) > 1) faults.push(`${tray.dataset.part} is not level with the well`)
  }
  if (!all('[data-stat]').length) faults.push('no figure is shown')

  const tools = all('[data-part=toolbar] > [data-tool]')
  if (new Set(tools.map((tool) => boxOf(tool).top)).size > 1) faults.push('the tools take two rows')
  if (tools.some((tool) => Math.min(tool.offsetWidth, tool.offsetHeight) < 24)) faults.push('a tool is under 24 px')

  for (const button of all('[data-main]')) {
    const [inner, outer] = [button, button.closest('[data-overlay], [role=dialog], [data-part]')].map(boxOf)
    if (inner.top < outer.top || inner.bottom > outer.bottom) faults.push(`"${button.textContent}" is out of view`)
  }

  const isKeyless = matchMedia('(pointer: coarse)').matches && all('[data-part=keypad]').length === 0
  for (const card of isKeyless ? all('[data-overlay=ready]') : []) {
    if (!card.querySelector('[data-hint=gestures]').checkVisibility()) faults.push('nothing says how to swipe')
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode
    if (parent.checkVisibility() && parseFloat(getComputedStyle(parent).fontSize) < 11) {
      faults.push(`"${data}" is under 11 px`)
    }
  }
  return faults
}

/** Runs in the page. */
async function walk(root, boxes, checks) {
  const { style } = root.closest('.slot > *') ?? root.getRootNode().host
  const { requestAnimationFrame, setTimeout } = window.realTimers
  const faults = []
  for (const [width, height] of boxes) {
    Object.assign(style, { width: `${width}px`, height: `${height}px` })
    // The toolbar folds once the browser has told it of its new size.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout.call(window, resolve)))
    faults.push(...checks.flatMap((check) => check(root)).map((fault) => `${width}x${height}: ${fault}`))
  }
  return faults
}

/** Resizes a game to each of these boxes in turn, and lists all that is wrong in any. */
export const faultsInBoxes = (game, boxes) =>
  game.root.evaluate(
    new Function('root', 'boxes', `return (${walk})(root, boxes, [${findFaults}, ${findShortfalls}])`),
    boxes,
  )
