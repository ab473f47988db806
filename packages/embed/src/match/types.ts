import type { Game, GameEvent, Rules, Snapshot } from '@blocks/core'
import type { Match } from '@blocks/core/match'
import type { GameStore, Labels, Lockable, RequestName, RoundResult, Settings, UpdateCause } from '@blocks/react'
import type { PropertiesFor, Whole } from '../element/types'
import type { BlocksGameAttributes, BlocksGameElement } from '../types'

interface OfSeat {
  readonly seat: number
  readonly snapshot: Snapshot
}

/** The events of `<blocks-match>`, which bubble and cross shadow roots. The list may grow. */
export interface BlocksMatchEventMap {
  'blocks:matchover': CustomEvent<RoundResult & { readonly champion: number | null }>
  'blocks:seatupdate': CustomEvent<OfSeat & { readonly cause: UpdateCause }>
  'blocks:seatevent': CustomEvent<OfSeat & GameEvent>
  'blocks:room': CustomEvent<{ readonly room: string | null }>
}

type SharedAttribute =
  | 'seed'
  | 'theme'
  | 'lang'
  | 'loading'
  | 'storage-key'
  | 'saved'
  | 'keyboard'
  | 'hide-settings'
  | 'lock'
  | 'cover-pause'
  | 'figures'
  | 'toolbar'
  | 'sounds'
  | 'music'
  | 'width'
  | 'height'
  | 'pieces'
  | 'ghost'
  | 'hold'
  | 'start-level'
  | 'garbage-rows'
  | 'half-turns'
  | 'kicks'
  | 'all-spins'
  | 'line-gravity'
  | 'line-clear-delay-ms'
  | 'line-gravity-delay-ms'
  | 'entry-delay-ms'
  | 'early-turns'
  | 'hidden-stack'
  | 'das-ms'
  | 'arr-ms'
  | 'soft-drop-ms'
  | 'das-cut-ms'
  | 'slam-ms'

/** The attributes of `<blocks-match>`. Each may change at any time. */
export interface BlocksMatchAttributes extends Pick<BlocksGameAttributes, SharedAttribute> {
  /** The bot (the default), a second person on this device, or people elsewhere. */
  opponent?: 'bot' | 'local' | 'online'
  /** The address of a Blocks server, for a match online. */
  server?: string
  /** A token that your site got for one of its own users, whose settings and saves are then kept apart. */
  'player-token'?: string
  /** The room to join online. Without one, the player chooses a quick match or a new room. */
  room?: string
  /** The bot's level, from 1 to 10. Default one above the highest that the player has beaten. */
  level?: Whole
  /** How many rounds win the match, from 1 to 15. Default 2. */
  'first-to'?: Whole
  /** The players' names in the order of their seats, as a JSON list. */
  names?: string
  /** A round to watch first: its replay, or a link that holds one. */
  replay?: string
}

/** `<blocks-match>`: a whole match as an element. */
export interface BlocksMatchElement
  extends
    HTMLElement,
    PropertiesFor<
      Omit<BlocksMatchAttributes, 'names' | 'lang' | 'lock' | 'pieces' | 'figures' | 'toolbar' | 'sounds'>
    > {
  /** The set of pieces. Shapes of your own are written to the attribute as JSON. */
  pieces: Rules['pieces'] | string | undefined
  /** What the players may not use. A list is written to the attribute with spaces between. */
  lock: string | readonly Lockable[] | undefined
  /** Which figures each seat shows, in order. A list is written to the attribute with spaces between. */
  figures: BlocksGameElement['figures']
  /** Which tools show, in order. A list is written to the attribute with spaces between. */
  toolbar: BlocksGameElement['toolbar']
  /** Files in place of our cues, by name. Null is silence. */
  sounds: BlocksGameElement['sounds']
  /** The players' names, in the order of their seats. */
  names: readonly string[] | undefined
  /** Your own words, or a translation. */
  labels: Partial<Labels> | undefined
  /** What the players' settings start from. */
  defaultSettings: Settings | undefined
  /** Settles once the element is drawn. With `blocks.js`, reading it starts the fetch, or tries a failed one again. */
  readonly ready: Promise<void>
  /** The engine's match, for the current round. Null until the element is in a page, and online. */
  readonly match: Match | null
  /** The current game of the first player on this device. Null until the element is in a page. */
  readonly game: Game | null
  /** The first player's zustand store, read-only. It outlives a restart. Null until the element is in a page. */
  readonly store: GameStore | null
  /** Changes settings as if the player had chosen them, so `lock` holds. */
  changeSettings(changes: Settings): void
  /** Does what our own tool of that name does, if the player may. Returns whether it was carried out. */
  request(name: RequestName): boolean
  /** Begins a new match. */
  restart(): void
  /** Gives the keys to the match. */
  focus(options?: FocusOptions): void
}

declare global {
  interface HTMLElementTagNameMap {
    'blocks-match': BlocksMatchElement
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own
  interface GlobalEventHandlersEventMap extends BlocksMatchEventMap {}
}
