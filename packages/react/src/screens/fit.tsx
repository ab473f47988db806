import { forwardRef, useRef, type HTMLAttributes, type ReactNode } from 'react'
import { usePageEffect } from '../hooks'

/** The props of `Fit`, which all go to its root. Give it a size, or it fills its parent. */
export type FitProps = HTMLAttributes<HTMLDivElement>

const SMALLEST_CELL_PX = 2
const LARGEST_CELL_PX = 128

/** Gives the content the largest whole cell size at which it stays inside the box. */
function fitCells(content: HTMLElement, box: HTMLElement) {
  const { clientWidth, clientHeight } = box
  if (!clientWidth || !clientHeight) return
  const setCell = (px: number) => content.style.setProperty('--blocks-cell-size', `${px}px`)
  let [fits, overflows] = [SMALLEST_CELL_PX, LARGEST_CELL_PX + 1]
  while (overflows - fits > 1) {
    const tried = Math.floor((fits + overflows) / 2)
    setCell(tried)
    if (content.offsetWidth <= clientWidth && content.offsetHeight <= clientHeight) fits = tried
    else overflows = tried
  }
  setCell(fits)
}

/** Only measuring can tell how much room a layout that is not ours leaves for the cells. */
function Measured({ children }: FitProps) {
  const box = useRef<HTMLDivElement>(null)
  const content = useRef<HTMLDivElement>(null)

  usePageEffect(() => {
    const fit = () => fitCells(content.current!, box.current!)
    fit()
    if (!window.ResizeObserver) return
    let frame = 0
    // An observer that resizes what it watches, in the same frame, is reported to the page as an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame)
      frame = requestAnimationFrame(fit)
    })
    observer.observe(box.current!)
    observer.observe(content.current!)
    return () => {
      observer.disconnect()
      cancelAnimationFrame(frame)
    }
  }, [])

  return (
    <div ref={box} className="blocks-fit-room">
      <div ref={content} className="blocks-fit-content">
        {children}
      </div>
    </div>
  )
}

/** Sizes the cells of the parts inside it so that they fill its box. A `seat` needs no measuring, and takes their place. */
export const FitBox = /* @__PURE__ */ forwardRef<HTMLDivElement, FitProps & { seat?: ReactNode }>(
  function FitBox(props, ref) {
    const { className = '', seat, children, ...attributes } = props
    return (
      <div {...attributes} ref={ref} className={`blocks-fit ${className}`} data-part="fit">
        {seat ?? <Measured>{children}</Measured>}
      </div>
    )
  },
)
