// A diagram's markup, for any way of making elements: React's, or the DOM's own where a page has no React to load.
// It is all spans, so that a diagram may stand in a paragraph.
import type { Picture, PictureOptions } from '@blocks/core/picture'
import { needsPatterns } from '../../config/themes'
import { describePicture, type DiagramWords } from './describe'

/** As React's `createElement`. An attribute that is undefined is left out. */
export type Make<Node> = (
  tag: string,
  attributes: Record<string, string | undefined>,
  ...children: (Node | string | undefined)[]
) => Node

export interface FigureOptions<Node> {
  words: DiagramWords
  /** Said before the description. */
  label?: string
  /** What goes inside a filled cell. */
  fill?(
    kind: string,
    layer: 'stack' | 'piece' | 'preview' | 'hold',
    joins: Record<'up' | 'down' | 'left' | 'right', boolean>,
  ): Node
}

/** The attributes of a diagram's root. */
export const rootOf = (theme = 'auto', pieces?: PictureOptions['pieces']) => ({
  className: 'blocks blocks-part blocks-diagram',
  part: 'diagram',
  'data-part': 'diagram',
  'data-blocks-theme': theme,
  'data-patterns': needsPatterns(pieces) ? '' : undefined,
})

/** The well, with the held and the next pieces over it. A screen reader meets it as one picture. */
export function drawFigure<Node>(
  make: Make<Node>,
  picture: Picture,
  { words, label, fill }: FigureOptions<Node>,
): Node {
  const span = (className: string, ...children: (Node | string | undefined)[]) =>
    make('span', { className }, ...children)

  function drawRows(rows: readonly string[], place: 'stack' | 'preview' | 'hold') {
    function drawCell(letter: string, x: number, y: number) {
      const className = 'blocks-cell'
      const kind = letter.toUpperCase()
      if (letter === '.') return make('i', { className })
      if (letter !== kind) return make('i', { className, part: 'outline', 'data-ghost': '', 'data-tint': kind })
      const isPiece = place === 'stack' && picture.piece?.cells.some((cell) => cell.x === x && cell.y === y)
      const isJoined = (right: number, up: number) => rows[y + up]?.[x + right] === kind
      const joins = { up: isJoined(0, 1), down: isJoined(0, -1), left: isJoined(-1, 0), right: isJoined(1, 0) }
      const attributes = {
        className,
        part: `cell cell-${kind}`,
        'data-kind': kind,
        'data-active': isPiece ? '' : undefined,
      }
      return make('i', attributes, fill?.(kind, isPiece ? 'piece' : place, joins))
    }
    return rows.map((row, y) => span('blocks-row', ...[...row].map((letter, x) => drawCell(letter, x, y)))).reverse()
  }

  function drawTray(title: 'hold' | 'next', previews: Picture['next']) {
    if (!previews.length) return
    const shapes = previews.map(({ rows }) =>
      span('blocks-diagram-piece', ...drawRows(rows, title === 'hold' ? title : 'preview')),
    )
    const names = title === 'hold' ? { part: 'hold' } : { part: 'preview' }
    return make('span', { className: 'blocks-diagram-tray', ...names }, make('b', {}, words(title)), ...shapes)
  }

  const { rows, hold, next } = picture
  const description = [label, describePicture(picture, words)].filter(Boolean).join(' – ')
  return make(
    'span',
    { className: 'blocks-diagram-figure', role: 'img', 'aria-label': description },
    hold || next.length
      ? span('blocks-diagram-trays', drawTray('hold', hold ? [hold] : []), drawTray('next', next))
      : undefined,
    make('span', { className: 'blocks-diagram-well blocks-field', part: 'well' }, ...drawRows(rows, 'stack')),
  )
}

/** What stands in the place of a diagram that has a bad value. The cause is for its writer, and is in English. */
export const drawFault = <Node>(make: Make<Node>, cause: string, words: DiagramWords): Node =>
  make(
    'span',
    { className: 'blocks-diagram-fault', part: 'fault', role: 'alert' },
    make('b', {}, words('diagramFault')),
    make('span', { lang: 'en' }, cause),
  )
