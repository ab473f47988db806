import type { Goal } from '../rules/goal'
import type { PresetOptions } from '../rules/presets'

/** A position with a goal, as plain JSON. It is played under the rules of Zen. */
export interface Puzzle {
  /** Up to 100 characters. */
  readonly title?: string
  /** What the puzzle teaches, in up to 1,000 characters. */
  readonly text?: string
  /** A picture, top row first. The well is as wide as it is. */
  readonly board: string
  /** All the pieces that there are: 1 to 200 letters. */
  readonly queue: string
  /** The piece that is in hold at the start. */
  readonly held?: string | null
  readonly goal: Goal
  /** The options of `presets.zen`. */
  readonly options?: PresetOptions
}
