import { createElement, useRef, useState, type ReactNode } from 'react'
import type { RenderCell } from '../../parts/cells'
import type { DiagramWords } from './describe'
import { drawFigure } from './markup'
import { Pager, usePagingHandlers } from './pager'
import type { DiagramContent, Step } from './read'
import { startOf, type Start } from './start'

export interface LessonProps extends Pick<DiagramContent, 'page' | 'pieces'> {
  steps: readonly Step[]
  words: DiagramWords
  label?: string
  renderCell?: RenderCell
  /** With this, a button opens the page's position as a game. */
  renderGame?(start: Start): ReactNode
  onPage?(page: number): void
}

/** A diagram's pages, one at a time, with their comments. */
export function Lesson({ steps, page = 1, pieces, words, label, renderCell, renderGame, onPage }: LessonProps) {
  const count = steps.length
  const [index, setIndex] = useState(Math.min(page, count) - 1)
  const [isPlayed, setIsPlayed] = useState(false)
  const playButton = useRef<HTMLButtonElement>(null)
  const { picture, comment, queue } = steps[index]!
  const start = renderGame && startOf(picture, pieces, queue)
  const isLesson = count > 1 && !isPlayed

  function turnTo(wanted: number) {
    if (wanted === index || !steps[wanted]) return
    setIndex(wanted)
    onPage?.(wanted + 1)
  }
  const handlers = usePagingHandlers({ index, count, turnTo })

  function togglePlay() {
    setIsPlayed(!isPlayed)
    // The page shrinks under a reader who closes the game.
    if (isPlayed) requestAnimationFrame(() => playButton.current?.scrollIntoView?.({ block: 'nearest' }))
  }

  const figure = drawFigure<ReactNode>(createElement, picture, {
    words,
    label,
    fill: renderCell && ((kind, layer, joins) => renderCell({ kind, layer, joins })),
  })
  return (
    <span
      className="blocks-diagram-page"
      data-lesson={isLesson ? '' : undefined}
      {...(isLesson && { role: 'group', 'aria-label': words('lesson'), tabIndex: -1, ...handlers })}
    >
      {isPlayed && start ? <span className="blocks-diagram-game">{renderGame(start)}</span> : figure}
      {isLesson && <Pager {...{ index, count, turnTo, words }} />}
      <span className="blocks-diagram-comment" part="comment" aria-live={count > 1 ? 'polite' : undefined} aria-atomic>
        {isLesson && (
          <span className="blocks-diagram-spoken">{`${words('pageOf', { page: index + 1, count })}. `}</span>
        )}
        <span dir="auto">{comment}</span>
      </span>
      {start && (
        <button ref={playButton} type="button" part="button" onClick={togglePlay}>
          {words(isPlayed ? 'backToDiagram' : 'playPosition')}
        </button>
      )}
    </span>
  )
}
