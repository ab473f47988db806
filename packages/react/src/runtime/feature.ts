import type { ComponentType } from 'react'
import type { Chunk } from '../base/chunk'
import type { Stop } from '../base/signal'
import type { Readable } from '../base/store'
import type { Words } from '../base/words'
import type { DecidedProps } from '../config/setup'
import type { Shelf } from '../storage/shelf'
import type { Runtime } from './runtime'
import type { Solo } from './solo'
import type { GameState } from './store'

/** A place that shared parts leave open. */
export type SlotName =
  /** Above the well. */
  | 'header'
  /** Over the stack. */
  | 'well'
  /** On the card of that status. */
  | 'ready'
  | 'paused'
  /** On the result card: among its buttons, and in a row below them. */
  | 'actions'
  | 'result'
  /** In the dialog of that name. */
  | 'help'
  | 'settings'
  /** In the settings, after the volume. */
  | 'sound'
  /** Over the whole game, where `Screens` is. */
  | 'cards'
  /** In place of the tools and the keys, while a replay has the seat. */
  | 'transport'

export interface ViewProps {
  runtime: Runtime
}

export interface DialogViewProps extends ViewProps {
  /** The host's own way to show a replay. */
  onWatch?: (replay: string, entry?: { name: string }) => void
}

export interface FigureSpec {
  label(words: Words): string
  /** Nothing if the game has no such figure. */
  read(state: GameState, words: Words): number | string | null | undefined
  /** Code that `read` needs. */
  readonly chunk?: Chunk
  /** Whether it joins the figures that the rules call for. */
  isAskedFor?(state: GameState): boolean
}

/** What the player does between games: Play, another game, the way out of a pause, and End game. */
export type StepName = 'begin' | 'again' | 'resume' | 'end'

/** All that a feature can do in one provider. */
export interface Plugin {
  /** When it changes, `setUp` and `describe` are asked again. */
  readonly store?: Readable<unknown>
  /** Decides which game is played. */
  setUp?(props: DecidedProps): DecidedProps
  /** No game may begin, as what decides it has yet to come. */
  readonly holdsBack?: boolean
  /** What a screen reader says after the game's name. */
  describe?(words: Words): string | undefined

  /** Runs while the provider is in a page, from before its first game. */
  start?(shelf: Shelf): Stop
  /** Runs for each seat, whoever drives it. */
  follow?(runtime: Runtime): Stop
  /** Runs while a person's solo games have the seat, from when the first of them is open. */
  attend?(solo: Solo): Stop
  /** Each stands in for a step of a solo game, and may go on to the usual one. */
  readonly steps?: { readonly [Name in StepName]?: (solo: Solo, usual: () => void) => void }

  readonly slots?: { readonly [Name in SlotName]?: ComponentType<ViewProps> }
  /** Buttons of the toolbar, by name. */
  readonly tools?: Readonly<Record<string, ComponentType<ViewProps>>>
  /** Screens over the game. The player can ask for each by its name. */
  readonly dialogs?: Readonly<Record<string, ComponentType<DialogViewProps>>>
  readonly figures?: Readonly<Record<string, FigureSpec>>
  /** What an ending is called, in place of its usual name and figures. */
  nameEnding?(state: GameState, words: Words): string | undefined
  /** What is said before the figures, when the player asks how the game stands. */
  summarise?(state: GameState, words: Words): string | undefined
}

/** One value that adds to a game. One with no state of its own is its own plugin. */
export interface Feature extends Plugin {
  /** A game has one feature of each name. */
  readonly name: string
  /** Its arguments as text. A provider keeps the feature that it has while this is the same. */
  readonly identity?: string
  /** Says whose data the provider keeps. */
  readonly playerToken?: string
  /**
   * Makes its state for one provider. This runs in a render, on a server too, so it must start nothing. `latest` gives the
   * feature as it was last given, with the host's newest callbacks.
   */
  open?(host: { storageKey: string | null; latest(): Feature }): Plugin
}
