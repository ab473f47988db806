import { createElement, forwardRef, useContext, useMemo, type HTMLAttributes, type ReactNode } from 'react'
import { createChunk } from '../base/chunk'
import { createWords, LabelsContext } from '../base/words'
import { english, type DiagramWords } from '../features/diagram/describe'
import { Lesson } from '../features/diagram/lesson'
import { drawFault, rootOf } from '../features/diagram/markup'
import { orFault, readSteps, type DiagramContent } from '../features/diagram/read'
import type { Start } from '../features/diagram/start'
import { Waiting } from '../features/diagram/waiting'
import { useChunk } from '../parts/later'
import type { RenderCell } from '../parts/cells'
import type { BlocksGameProps } from './blocks-game'
import type { Labelled } from './labels'

/** The props of `Diagram`. Any others go to its root, which is a `span`. */
export interface DiagramProps extends DiagramContent, Labelled, Omit<HTMLAttributes<HTMLSpanElement>, 'children'> {
  /** The picture, in place of `board`. */
  children?: string
  /** A fumen, or a link that holds one, in place of `board`. The code that reads it is fetched when it is needed. */
  fumen?: string
  /** Adds a button that opens the position as a game in its place. The game is fetched then, and stores nothing. */
  playable?: boolean
  /** What the diagram shows, which a screen reader says before it describes the cells. */
  label?: string
  /** Draws what goes inside each filled cell. */
  renderCell?: RenderCell
  /** Called with the page's number, from 1, when the reader turns to it. */
  onPage?: (page: number) => void
}

const fumenReader = /* @__PURE__ */ createChunk(() => import('../features/diagram/fumen'))
const game = /* @__PURE__ */ createChunk(() => import('./diagram-game'))

function Game({
  words,
  ...props
}: Start & Pick<BlocksGameProps, 'theme' | 'labels' | 'renderCell'> & { words: DiagramWords }) {
  const module = useChunk(game)
  return module ? <module.DiagramGame {...props} /> : <Waiting chunk={game} words={words} />
}

/** A position for an article, or a lesson of several pages. It needs no provider, and a bad value gives a message. */
export const Diagram = /* @__PURE__ */ forwardRef<HTMLSpanElement, DiagramProps>(function Diagram(props, ref) {
  const {
    children,
    board = children,
    fumen,
    pages: given,
    page,
    next,
    hold,
    outline,
    height,
    pieces,
    ...others
  } = props
  const { theme, playable, labels: own, renderCell, onPage, className = '', ...rest } = others
  const { 'aria-label': ariaLabel, label = ariaLabel, ...attributes } = rest
  const around = useContext(LabelsContext)
  const labels = own ?? around
  const words = createWords(labels, english)

  const module = useChunk(fumenReader, fumen !== undefined)
  const pages = useMemo(
    () => (fumen === undefined ? given : module && orFault(() => module.readFumen(fumen))),
    [fumen, given, module],
  )
  const steps = useMemo(
    () =>
      typeof pages === 'string' ? pages : readSteps({ board, pages, page, next, hold, outline, height, pieces, theme }),
    [board, pages, page, next, hold, outline, height, pieces, theme],
  )

  function content(): ReactNode {
    if (fumen !== undefined && !module) return <Waiting chunk={fumenReader} words={words} />
    if (typeof steps === 'string') return drawFault<ReactNode>(createElement, steps, words)
    const renderGame = playable
      ? (start: Start) => <Game {...start} {...{ words, theme, labels, renderCell }} />
      : undefined
    return (
      <Lesson
        key={`${page} ${steps.length} ${fumen ?? board}`}
        {...{ steps, page, pieces, words, label, renderCell, renderGame, onPage }}
      />
    )
  }

  const root = rootOf(theme, pieces)
  return (
    <span {...root} {...attributes} ref={ref} className={`${root.className} ${className}`}>
      {content()}
    </span>
  )
})
