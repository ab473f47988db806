import type { ReactNode } from 'react'
import { checkChoice, refuseOption } from '../base/check'
import type { CueName } from './cues'

export const SLOT_NAMES = ['header', 'ready', 'paused', 'result', 'footer'] as const

/** Your own content: above and below the well, and on the cards of those names. Keys typed in it are yours. */
export type Slots = { readonly [Name in (typeof SLOT_NAMES)[number]]?: ReactNode }

export const TOOL_NAMES = [
  'pause',
  'restart',
  'sound',
  'ghost',
  'undo',
  'hint',
  'help',
  'settings',
  'fullScreen',
  'leaderboard',
] as const

/** A tool that the toolbar can show. The list may grow. */
export type ToolName = (typeof TOOL_NAMES)[number]

/** The address of a file for each cue that is to sound otherwise, or null for silence. */
export type Sounds = { readonly [Name in CueName]?: string | null }

/** The files that a game may play. They are fetched once play begins. */
export interface AudioProps {
  /** Files in place of our cues, by name. Null is silence, and a file that fails leaves ours. */
  sounds?: Sounds
  /** The address of a file that loops while the game is in play. The player has a switch and a volume for it. */
  music?: string
}

export function checkList(name: string, choices: readonly string[], list: readonly string[] = []) {
  if (!Array.isArray(list)) refuseOption(name, `a list of ${choices.join(', ')}`, list)
  for (const item of list) checkChoice(name, choices, item)
}
