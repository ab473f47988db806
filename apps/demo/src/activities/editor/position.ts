import { presets } from '@blocks/core'
import type { Mode } from '@blocks/react'
import type { LinkProps } from '../../link/read-link'
import { heightFor, piecesOf, rowsOf, stackOf, type Draft } from './draft'
import { checkWidth, heldOf, queueOf } from './to-puzzle'

/**
 * The game of a mode that starts from a draft, with no goal. Full rows go, as they would in play, and the well grows
 * to leave room over a tall stack. Throws a `FaultInText` for a bad queue.
 */
export function startFrom(draft: Draft, mode: Mode) {
  checkWidth(draft)
  const usual = presets[mode]()
  const stack = stackOf(rowsOf(draft).filter((row) => row.includes('.')))
  const height = heightFor(stack.length, usual.height)
  const { width, options } = draft
  const pieces = piecesOf(draft)
  const queue = queueOf(draft)
  const props = {
    mode,
    options: {
      ...(width !== usual.width && { width }),
      ...(height !== usual.height && { height }),
      // Every mode has the seven, and one that draws them itself keeps its way of turning them.
      ...(pieces !== 'tetrominoes' && { pieces }),
      ...(options.lineGravity && options.lineGravity !== usual.lineGravity && { lineGravity: options.lineGravity }),
    },
    board: stack.join('\n'),
    // Such a game starts with nothing held. Second in the queue, that piece is one press of hold away.
    queue: queue.slice(0, 1) + heldOf(draft) + queue.slice(1),
  } satisfies LinkProps
  return { props, raisedTo: props.options.height }
}
