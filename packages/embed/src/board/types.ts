import type { PictureOptions } from '@blocks/core/picture'
import type { Labels, Theme } from '@blocks/react'
import type { Flag, PropertiesFor, Whole } from '../element/types'

/** The events of `<blocks-board>`, which bubble and cross shadow roots. */
export interface BlocksBoardEventMap {
  'blocks:page': CustomEvent<{ readonly page: number }>
}

/** The attributes of `<blocks-board>`. Each may change at any time. */
export interface BlocksBoardAttributes {
  /** A picture, top row first. Default the text between the tags. */
  board?: string
  /** A fumen, or a link that holds one, in place of the picture. */
  fumen?: string
  /** The page of the fumen that is shown first. Default 1. */
  page?: Whole
  /** The letters of the pieces to come. */
  next?: string
  /** The letter of the held piece. */
  hold?: string
  /** The letters whose cells are drawn as outlines. */
  outline?: string
  /** The least number of rows. */
  height?: Whole
  /** What the letters stand for: `tetrominoes`, `pentominoes`, or shapes of your own as JSON. */
  pieces?: string
  /** Adds a button that opens the position as a game. */
  playable?: Flag
  /** What the diagram shows, which a screen reader says before it describes the cells. */
  label?: string
  /** The look. Default `auto`. */
  theme?: Theme
  /** The language. Default that of the page. */
  lang?: string
  /** `eager` fetches the code at once. Default `lazy`, when a diagram nears the view. */
  loading?: 'lazy' | 'eager'
}

/** `<blocks-board>`: a position, or a lesson of several pages. */
export interface BlocksBoardElement extends HTMLElement, PropertiesFor<Omit<BlocksBoardAttributes, 'pieces' | 'lang'>> {
  /** What the letters stand for. */
  pieces: PictureOptions['pieces']
  /** Your own words, or a translation. */
  labels: Partial<Labels> | undefined
  /** Settles once the element is drawn. Reading it starts the fetch, or tries a failed one again. */
  readonly ready: Promise<void>
}

declare global {
  interface HTMLElementTagNameMap {
    'blocks-board': BlocksBoardElement
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own
  interface GlobalEventHandlersEventMap extends BlocksBoardEventMap {}
}
