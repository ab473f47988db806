import type { Game } from '@blocks/core'
import type { ComponentType } from 'react'
import type { Link } from '../link/link'
import type { Problem } from '../link/problem'
import type { Service } from '../server'
import type { Translated } from '../words/translated'

export const GROUPS = ['play', 'versus', 'train'] as const
export type Group = (typeof GROUPS)[number]

export interface ViewProps {
  link: Link
}

export interface ActivityPanelProps extends ViewProps {
  /** The game on the stage, if there is one. */
  game?: Game
  /** Closes the panel, and starts a new game from this link. */
  onPlay(link: string): void
  onClose(): void
}

/** Something to do in the demo. It has a `View`, which takes the stage, or a `Panel`, which opens over it. */
export interface Activity {
  /** Its address is `?play=` and this, unless it has `parameters`. */
  readonly id: string
  /** Its name in the menu and the title, and a line of some 35 characters that says what it is. */
  readonly title: Translated<{ name: string; about?: string }>
  /** Where it is in the menu, and the piece that stands for it: rows of `#` and `.`, with a space between them. */
  readonly menu?: { readonly group: Group; readonly emblem: string; readonly color: string }
  /** Those of its link in the menu. */
  readonly parameters?: Readonly<Record<string, string>>
  /** Takes other addresses than its own, such as a shared link. */
  claims?(link: Link): boolean
  /** What is wrong with its link, where it reads the parameters in a way of its own. */
  problemsOf?(link: Link): readonly Problem[]
  /** It is hidden where the demo has no server with this. */
  readonly needsServer?: Service
  readonly View?: ComponentType<ViewProps>
  readonly Panel?: ComponentType<ActivityPanelProps>
}
