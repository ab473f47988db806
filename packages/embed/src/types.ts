import type { Game, GameEvent, PracticeOptions, Rules, Snapshot } from '@blocks/core'
import type { Puzzle } from '@blocks/core/puzzle'
import type {
  Figure,
  GameStore,
  Labels,
  Mode,
  Lockable,
  RankedVerdict,
  RequestName,
  Settings,
  Sounds,
  Theme,
  ToolName,
  UpdateCause,
} from '@blocks/react'
import type { Flag, PropertiesFor, Whole } from './element/types'

// The tags that come only through `blocks.js`.
export type * from './board/types'
export type * from './replay/types'

type Detail<Event extends GameEvent> = Event & {
  readonly snapshot: Snapshot
} & (Event['type'] extends 'gameOver' ? { readonly replay: string | null } : unknown)

/** The events of `<blocks-game>`, which bubble and cross shadow roots. The list may grow. */
export type BlocksEventMap = {
  [Event in GameEvent as `blocks:${Lowercase<Event['type']>}`]: CustomEvent<Detail<Event>>
} & {
  'blocks:ranked': CustomEvent<RankedVerdict>
  'blocks:update': CustomEvent<{ readonly snapshot: Snapshot; readonly cause: UpdateCause }>
}

/** The attributes of `<blocks-game>`. Each may change at any time. */
export interface BlocksGameAttributes {
  /** Which game is played. Default `handheld`. */
  mode?: Mode
  /** Decides the deal. Without it, each game draws a fresh one. */
  seed?: string | number
  /** The look, unless the player has chosen one. The default depends on the mode. */
  theme?: Theme
  /** The prefix of what is kept in `localStorage`; `none` keeps nothing. Default `blocks`. */
  'storage-key'?: string
  /** `resume`, the default, opens a saved game or the last result. `offer` opens a new game, with a button for a saved one. */
  saved?: 'resume' | 'offer'
  /** The address of a Blocks server. Without it, no request is made. */
  server?: string
  /** The board of that server on which games are ranked, such as `daily`. It decides the mode and the seed. */
  leaderboard?: string
  /** A token that your site got for one of its own users. Without it, the player is a guest. */
  'player-token'?: string
  /** Where keys and gamepads count. Default `focus`. */
  keyboard?: 'focus' | 'page' | 'none'
  /** Lets the bot play until a visitor takes over. */
  autoplay?: Flag
  /** Leaves out the button for the settings screen. */
  'hide-settings'?: Flag
  /** What the player may not use, with spaces between: `theme`, `handling`, `restart`, `undo`, `hint`. */
  lock?: string
  /** Hides the stack and the queue while the game is paused. */
  'cover-pause'?: Flag
  /** Which figures show, in order, with spaces between, such as `score timeLeft`. */
  figures?: string
  /** Which tools show, in order, with spaces between, such as `pause sound`. */
  toolbar?: string
  /** Files in place of our cues, as JSON, such as `{"lock": "lock.mp3", "move": null}`. */
  sounds?: string
  /** The address of a file that loops while the game is in play. */
  music?: string
  /** A mode of your own, as JSON, in place of the mode's options. */
  rules?: string
  /** The language, once its script, such as `blocks-lang-de.js`, has loaded. Default that of the page. */
  lang?: string
  /** With `blocks.js`: `eager` fetches the code at once. Default `lazy`, when the tag nears the view. */
  loading?: 'lazy' | 'eager'
  /** A starting picture, top row first. Such a game sets no record. */
  board?: string
  /** Letters to deal first. Such a game sets no record. */
  queue?: string
  /** A puzzle, as JSON or as its text. It takes the place of the mode, its options, the seed, board and queue. */
  puzzle?: string
  /** The well's width in cells. CSS sets the element's size. */
  width?: Whole
  /** The well's height in cells. CSS sets the element's size. */
  height?: Whole
  /** The set of pieces: `tetrominoes`, `pentominoes`, or shapes of your own as JSON. */
  pieces?: string
  /** Whether the landing place is shown. */
  ghost?: Flag
  /** Whether a piece can be put aside. */
  hold?: Flag
  /** The level to start at. */
  'start-level'?: Whole
  /** Rows of garbage to start with. */
  'garbage-rows'?: Whole
  /** How cells fall after a clear. */
  'line-gravity'?: Rules['lineGravity']
  /** Milliseconds for which full rows stay. */
  'line-clear-delay-ms'?: Whole
  /** Milliseconds that cells wait to fall after a clear. */
  'line-gravity-delay-ms'?: Whole
  /** Whether a key turns the piece by 180°. */
  'half-turns'?: Flag
  /** Where a piece may shift to when it is turned against something. */
  kicks?: 'srs' | 'srs+'
  /** Whether every piece but O can score a spin. */
  'all-spins'?: Flag
  /** Milliseconds between a lock and the next piece. */
  'entry-delay-ms'?: Whole
  /** Whether a turn or hold key that is down acts on a piece as it enters. */
  'early-turns'?: Flag
  /** Whether locked cells vanish until the end. */
  'hidden-stack'?: Flag
  /** Milliseconds after which the game ends. Not in the mode `rush`. */
  'time-limit-ms'?: Whole
  /** The score that finishes the game. Not in the mode `rush`. */
  'goal-score'?: Whole
  /** How fast pieces fall, in the mode `practice`. */
  speed?: PracticeOptions['speed']
  /** Plays on past the goal, in the mode `marathon`. */
  endless?: Flag
  /** The lines to clear, in the mode `sprint`. Default 40. */
  'goal-lines'?: Whole
  /** The rows of garbage to clear, in the mode `dig`. Default 10. */
  'dig-rows'?: Whole
  /** Takes back each piece that has a finesse fault, in the mode `zen`. */
  drill?: Flag
  /** Milliseconds from the press of a direction to its first repeat. */
  'das-ms'?: Whole
  /** Milliseconds between repeats of a direction. */
  'arr-ms'?: Whole
  /** Milliseconds between repeats of the soft drop. */
  'soft-drop-ms'?: Whole
  /** A second tap within this many milliseconds sends the piece to the wall; 0 is off. */
  'slam-ms'?: Whole
  /** Milliseconds for which a direction does not repeat after a turn or a new piece. */
  'das-cut-ms'?: Whole
}

/** `<blocks-game>`: the whole game as an element. */
export interface BlocksGameElement
  extends
    HTMLElement,
    PropertiesFor<
      Omit<BlocksGameAttributes, 'rules' | 'puzzle' | 'lang' | 'lock' | 'pieces' | 'figures' | 'toolbar' | 'sounds'>
    > {
  /** The set of pieces. Shapes of your own are written to the attribute as JSON. */
  pieces: Rules['pieces'] | string | undefined
  /** What the player may not use. A list is written to the attribute with spaces between. */
  lock: string | readonly Lockable[] | undefined
  /** Which figures show, in order. A list is written to the attribute with spaces between. */
  figures: string | readonly Figure[] | undefined
  /** Which tools show, in order. A list is written to the attribute with spaces between. */
  toolbar: string | readonly ToolName[] | undefined
  /** Files in place of our cues, by name. Null is silence. */
  sounds: Sounds | undefined
  /** A mode of your own, in place of the mode's options. */
  rules: Rules | undefined
  /** A puzzle, as an object, as JSON or as its text. */
  puzzle: Puzzle | string | undefined
  /** Your own words, or a translation. */
  labels: Partial<Labels> | undefined
  /** What the player's settings start from. */
  defaultSettings: Settings | undefined
  /** Settles once the element is drawn. With `blocks.js`, reading it starts the fetch, or tries a failed one again. */
  readonly ready: Promise<void>
  /** The current game, on which your calls show at once. Null until the element is in a page. */
  readonly game: Game | null
  /** The game's zustand store, read-only. It outlives a restart. Null until the element is in a page. */
  readonly store: GameStore | null
  /** Changes settings as if the player had chosen them, so `lock` holds. */
  changeSettings(changes: Settings): void
  /** Does what our own tool of that name does, if the player may. Returns whether it was carried out. */
  request(name: RequestName): boolean
  /** A new game, with this seed, or the `seed` attribute, or a fresh one. */
  restart(options?: { seed?: string | number }): void
  /** Gives the keys to the game. */
  focus(options?: FocusOptions): void
  /** In a mode with no gravity, takes back the last piece. Returns whether there was one. */
  undo(): boolean
  /** Puts back a piece that was taken back. Returns whether there was one. */
  redo(): boolean
  /** In a mode with no gravity, shows where the piece could go. */
  hint(): void
}

declare global {
  interface HTMLElementTagNameMap {
    'blocks-game': BlocksGameElement
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own
  interface GlobalEventHandlersEventMap extends BlocksEventMap {}
}
