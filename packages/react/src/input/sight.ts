// Whether a player can see enough of the well to play.

/** The well is looked at in this many places, from top to bottom. */
const SAMPLES = 10

const STEPS = /* @__PURE__ */ Array.from({ length: SAMPLES + 1 }, (_, step) => step / SAMPLES)

/** Whether this stays in place as the page scrolls under it, as a sticky header does. The game's own box does not count. */
function floatsOver(element: Element | null, around: readonly Element[]): boolean {
  if (!element || around.includes(element)) return false
  return /fixed|sticky/.test(getComputedStyle(element).position) || floatsOver(element.parentElement, around)
}

function isPainted(element: Element) {
  const { backgroundColor, backgroundImage, backdropFilter = 'none', opacity } = getComputedStyle(element)
  const isClear = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none' && backdropFilter === 'none'
  return !isClear && opacity !== '0'
}

function isCovered(around: readonly Element[], x: number, y: number) {
  const stack = around[0]!.ownerDocument.elementsFromPoint?.(x, y) ?? []
  const ours = stack.findIndex((element) => around.some((outer) => outer === element) || around[0]!.contains(element))
  return stack.slice(0, Math.max(ours, 0)).some((element) => isPainted(element) && floatsOver(element, around))
}

/** `around` gives the root and all that holds it. `onMove` is called when a box or a frame has cut off more or less. */
export function watchWell(root: HTMLElement, around: () => Element[], onMove: () => void) {
  const view = root.ownerDocument.defaultView ?? window
  let well: Element | null = null
  let observed: IntersectionObserverEntry | undefined
  const observer =
    view.IntersectionObserver &&
    new view.IntersectionObserver(
      (entries) => {
        observed = entries.at(-1)
        onMove()
      },
      { threshold: STEPS },
    )

  function follow() {
    if (well?.isConnected) return
    observer?.disconnect()
    observed = undefined
    well = root.querySelector('[data-part=well]')
    if (well) observer?.observe(well)
  }
  follow()

  return {
    stop: () => observer?.disconnect(),
    reveal: () => well?.scrollIntoView({ block: 'center', behavior: 'instant' }),

    /** Whether more than half of it is out of sight, or of as much of it as the window could show. */
    isMostlyHidden() {
      follow()
      const box = well?.getBoundingClientRect()
      if (!box?.height) return false
      const x = Math.min(Math.max(box.left + box.width / 2, 0), view.innerWidth - 1)
      const outer = around()
      const seen = STEPS.slice(1)
        .map((step) => box.top + box.height * (step - 0.5 / SAMPLES))
        .filter((y) => y >= 0 && y < view.innerHeight && !isCovered(outer, x, y))
      // The observer knows of scrolling boxes and of the page around a frame, but is a frame late.
      const isNear = (edge: 'top' | 'bottom' | 'left') =>
        observed && Math.abs(observed.boundingClientRect[edge] - box[edge]) <= box.height / SAMPLES
      const isCurrent = isNear('top') && isNear('bottom') && isNear('left')
      const share = Math.min(seen.length / SAMPLES, isCurrent ? observed!.intersectionRatio : 1)
      return share < Math.min(1, view.innerHeight / box.height) / 2
    },
  }
}
