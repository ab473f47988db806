import type { FumenPage } from '@blocks/core/fumen'
import {
  createWords,
  diagramEnglish,
  drawFault,
  Lesson,
  orFault,
  readSteps,
  rootOf,
  type Start,
} from '@blocks/react/internal'
import { createElement, useEffect, useRef, type ReactNode } from 'react'
import type { Host } from '../element/kind'
import { sheetOf } from '../element/sheets'
import { createView } from '../element/view'
import type { BlocksGameElement } from '../types'
import css from './lesson.css?inline'
import type { BoardProps } from './props'

/** The game is a `<blocks-game>`, which `blocks.js` fetches as it does any other. It stores nothing. */
function Game({
  mode,
  board,
  queue,
  options: { pieces, ...size },
  theme,
  labels,
}: Start & Pick<BoardProps, 'theme' | 'labels'>) {
  const game = useRef<BlocksGameElement>(null)
  useEffect(() => game.current!.focus({ preventScroll: true }), [])
  const set = typeof pieces === 'string' ? pieces : JSON.stringify(pieces)
  const attributes = { mode, 'storage-key': 'none', loading: 'eager', board, queue, pieces: set, theme, ...size }
  return createElement('blocks-game', { ref: game, labels, ...attributes })
}

/** Takes over the root of a diagram that has pages, or can be played. */
export function createLessonView(root: ShadowRoot, report: (error: unknown) => void) {
  root.replaceChildren()
  const show = createView(root, report)

  return (props: BoardProps, { tell }: Host<never>, readFumen?: (text: string) => FumenPage[]) => {
    const { fumen, board, page, pieces, label, playable, theme, labels } = props
    const sheet = sheetOf(root, css)
    if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
    const words = createWords(labels, diagramEnglish)
    const pages = fumen ? orFault(() => readFumen!(fumen)) : undefined
    const steps = typeof pages === 'string' ? pages : readSteps({ ...props, pages })
    show(
      <span {...rootOf(theme, pieces)}>
        {typeof steps === 'string' ? (
          drawFault<ReactNode>(createElement, steps, words)
        ) : (
          <Lesson
            key={`${page} ${fumen ?? board}`}
            {...{ steps, page, pieces, words, label }}
            renderGame={playable ? (start) => <Game {...start} {...{ theme, labels }} /> : undefined}
            onPage={(turnedTo) => tell('page', { page: turnedTo })}
          />
        )}
      </span>,
    )
  }
}
