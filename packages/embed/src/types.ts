import type { Game, GameEvent, Rules, Snapshot } from '@blocks/core'
import type { Labels, Settings } from '@blocks/react'

type Detail<Event extends GameEvent> = Event & {
  readonly snapshot: Snapshot
} & (Event['type'] extends 'gameOver' ? { readonly replay: string | null } : unknown)

/** The events of `<blocks-game>`, which bubble and cross shadow roots. The list may grow. */
export type BlocksEventMap = {
  [Event in GameEvent as `blocks:${Lowercase<Event['type']>}`]: CustomEvent<Detail<Event>>
}

/** `<blocks-game>`: the whole game as an element. */
export interface BlocksGameElement extends HTMLElement {
  /** A mode of your own, in place of the mode's options. */
  rules: Rules | undefined
  /** Your own words, or a translation. */
  labels: Partial<Labels> | undefined
  /** What the player's settings start from. */
  defaultSettings: Settings | undefined
  /** The current game, on which your calls show at once. Null until the element is in a page. */
  readonly game: Game | null
  /** A new game, with this seed, or the `seed` attribute, or a fresh one. */
  restart(options?: { seed?: string | number }): void
}

declare global {
  interface HTMLElementTagNameMap {
    'blocks-game': BlocksGameElement
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own
  interface GlobalEventHandlersEventMap extends BlocksEventMap {}
}
