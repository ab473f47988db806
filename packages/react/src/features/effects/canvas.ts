/** What a drawing is given. The pen counts in cells, up from the well's bottom left. */
export interface Easel {
  readonly pen: CanvasRenderingContext2D
  readonly columns: number
  readonly rows: number
  /** The theme's colour for a piece's letter, or for `ink` or `flash`. */
  colorOf(tint: string): string
}

/** Something that is drawn for a while. Its look follows from the time alone, so a slow frame changes nothing. */
export interface Drawing {
  readonly lastsMs: number
  draw(easel: Easel, ageMs: number): void
}

/** Finer than this costs more than it shows on things that move so fast. */
const MOST_PIXEL_RATIO = 2

/** When a bot or a fast replay clears without a break, the oldest give way. */
const MOST_DRAWINGS = 16

/** The one canvas of a well. With nothing to draw it is hidden, has no pixels, and asks for no frame. */
export function openCanvas(canvas: HTMLCanvasElement, columnsNow: () => number) {
  let shown: { drawing: Drawing; since: number }[] = []
  let easel: Easel | undefined
  let frame = 0
  const colors = new Map<string, string>()

  function colorOf(tint: string) {
    if (!colors.has(tint)) {
      canvas.dataset.tint = tint
      colors.set(tint, getComputedStyle(canvas).color)
    }
    return colors.get(tint)!
  }

  function setUp(): Easel {
    canvas.hidden = false
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO)
    const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)]
    Object.assign(canvas, { width, height })
    const columns = columnsNow()
    const cell = width / columns || 1
    const pen = canvas.getContext('2d')!
    pen.setTransform(cell, 0, 0, -cell, 0, height)
    return { pen, columns, rows: height / cell, colorOf }
  }

  function paint() {
    const now = performance.now()
    shown = shown.filter(({ drawing, since }) => now - since < drawing.lastsMs)
    if (!easel || !shown.length) return sleep()
    easel.pen.clearRect(0, 0, easel.columns, easel.rows)
    for (const { drawing, since } of shown) {
      easel.pen.save()
      drawing.draw(easel, now - since)
      easel.pen.restore()
    }
    frame = requestAnimationFrame(paint)
  }

  function sleep() {
    cancelAnimationFrame(frame)
    if (easel) Object.assign(canvas, { hidden: true, width: 0, height: 0 })
    shown = []
    easel = undefined
    frame = 0
  }

  return {
    sleep,
    show(...drawings: Drawing[]) {
      // A theme's colours may go by the level.
      colors.clear()
      easel ??= setUp()
      shown = [...shown, ...drawings.map((drawing) => ({ drawing, since: performance.now() }))].slice(-MOST_DRAWINGS)
      frame ||= requestAnimationFrame(paint)
    },
  }
}
