import type { Labels, Theme } from '@blocks/react'
import type { Flag, PropertiesFor } from '../element/types'

/** `<blocks-replay>` has no events. */
export type BlocksReplayEventMap = Record<never, never>

/** The attributes of `<blocks-replay>`. Each may change at any time. */
export interface BlocksReplayAttributes {
  /** The replay of a game or a match, or a link that holds one. Default the text between the tags. */
  replay?: string
  /** Plays while it is in view, unless the reader prefers reduced motion. */
  autoplay?: Flag
  /** Starts again at the end. */
  loop?: Flag
  /** Adds a game's finesse faults and the bot's choice. */
  coach?: Flag
  /** The look. Default `auto`. */
  theme?: Theme
  /** The language. Default that of the page. */
  lang?: string
  /** `eager` fetches the code at once. Default `lazy`, when the tag nears the view. */
  loading?: 'lazy' | 'eager'
}

/** `<blocks-replay>`: a replay, with its timeline. */
export interface BlocksReplayElement extends HTMLElement, PropertiesFor<Omit<BlocksReplayAttributes, 'lang'>> {
  /** Your own words, or a translation. */
  labels: Partial<Labels> | undefined
  /** Settles once the element is drawn. Reading it starts the fetch, or tries a failed one again. */
  readonly ready: Promise<void>
}

declare global {
  interface HTMLElementTagNameMap {
    'blocks-replay': BlocksReplayElement
  }
}
