import { BlocksError } from '@blocks/core'
import type { FumenPage } from '@blocks/core/fumen'
import { readPicture, type Picture, type PictureOptions } from '@blocks/core/picture'
import { checkChoice, refuseOption } from '../../base/check'
import { THEMES, type Theme } from '../../config/themes'

/** What a diagram shows. */
export interface DiagramContent extends PictureOptions {
  /** A picture, top row first, as people paste it: `.` is empty, `G` garbage, and a letter its piece's colour. */
  board?: string
  /** The letters of the pieces to come, such as `'TIO'`. */
  next?: string | readonly string[]
  /** The letter of the held piece. */
  hold?: string | null
  /** The pages that `readFumen` gave. Unlike `fumen`, they are drawn at once, and on a server. */
  pages?: readonly FumenPage[]
  /** The page that is shown first, from 1. */
  page?: number
  /** The look. Default `'auto'`. */
  theme?: Theme
}

export interface Step {
  readonly picture: Picture
  readonly comment: string
  /** All that a fumen deals from this page on, which may be more than the picture shows. */
  readonly queue?: string
}

/** A quiz is drawn as pieces, so only the words after it are shown. */
const QUIZ = /^#Q=\s*\[.?\]\s*\(.?\)(?:[IOTSZLJ\s]*(?:;|$)|[IOTSZLJ]*)/

function stepsOf({ board = '', next, hold, pages, page = 1, theme, ...options }: DiagramContent): Step[] {
  checkChoice('theme', THEMES, theme)
  if (!pages?.length) return [{ picture: readPicture({ board, next, hold }, options), comment: '' }]
  if (!Number.isInteger(page) || page < 1 || page > pages.length) {
    refuseOption('page', `a whole number from 1 to ${pages.length}`, page)
  }
  // One height serves every page, so that the buttons stay under the finger.
  const tallest = pages.reduce(
    (most, { field, piece }) => Math.max(most, field.split('\n').length, (piece?.cells.at(-1)?.y ?? 0) + 1),
    options.height ?? 2,
  )
  const given = readPicture({ board: '', next, hold }, options)
  return pages.map((one) => ({
    comment: one.comment.replace(QUIZ, '').trim(),
    queue: one.queue,
    // A fumen of a whole game has hundreds of pages, and only one is shown.
    get picture() {
      const picture = readPicture(one, { outline: options.outline, height: tallest })
      return picture.next.length ? picture : { ...picture, next: given.next, hold: given.hold }
    },
  }))
}

/** The result, or the message of the bad value that stood in its way. */
export function orFault<Value extends object>(read: () => Value): Value | string {
  try {
    return read()
  } catch (error) {
    if (error instanceof BlocksError) return error.message
    throw error
  }
}

/** Each page of a diagram, or what is wrong with it. */
export const readSteps = (content: DiagramContent) => orFault(() => stepsOf(content))
