import {
  isRace,
  presets,
  type DigOptions,
  type Handling,
  type MarathonOptions,
  type PracticeOptions,
  type Rules,
  type Snapshot,
  type SprintOptions,
} from '@blocks/core'
import type { Figure } from './figures'
import { THEMES, type Theme } from './themes'

/** A built-in mode. The list may grow. */
export type Mode = keyof typeof presets

/** The options of any mode. Each mode refuses those that are not its own. */
export type ModeOptions = PracticeOptions & MarathonOptions & SprintOptions & DigOptions

export { THEMES, type Theme }

export type SetUpField = 'speed' | 'seed' | 'ghost' | 'hold'

/** How a mode is presented, where that does not follow from its rules. */
export interface Profile {
  readonly theme?: Theme
  /** Touch moves the piece by swipes, unless the player chooses keys. */
  readonly swipes?: boolean
  /** The player may hide the ghost at any time. */
  readonly ghostSwitch?: boolean
  /** How held keys repeat, unless the host or the player has chosen. */
  readonly handling?: Partial<Handling>
  /** The player picks the starting level, from 1 to this, on the card before a game. */
  readonly highestStartLevel?: number
  /** The fields of a screen that comes before each run. Their values are the run's conditions. */
  readonly setUp?: readonly SetUpField[]
  /** How many runs under the same conditions are kept, to compare the next with. */
  readonly keepsRuns?: number
  /** The figures shown in play, in place of those that the rules call for. */
  readonly figures?: readonly Figure[]
  /** The same for the result. */
  readonly resultFigures?: readonly Figure[]
  /** Figures that follow those which the rules call for. */
  readonly moreFigures?: readonly Figure[]
  /** The same for the result. */
  readonly moreResultFigures?: readonly Figure[]
  /** A summary says how the game ended and lists its conditions. It stays until the player chooses to go on. */
  readonly result?: 'summary'
  /** Playing again deals the same pieces. */
  readonly again?: 'sameSeed'
}

export const PLAIN: Profile = {}

export const PROFILES: Record<Mode, Profile> = {
  handheld: { theme: 'handheld', ghostSwitch: true },
  practice: {
    setUp: ['speed', 'seed', 'ghost', 'hold'],
    keepsRuns: 20,
    figures: ['score', 'lines', 'level', 'time'],
    resultFigures: ['score', 'lines', 'level', 'quads', 'bestCombo', 'time'],
    result: 'summary',
    again: 'sameSeed',
  },
  rush: { theme: 'arcade', swipes: true },
  marathon: PLAIN,
  sprint: PLAIN,
  ultra: PLAIN,
  zen: PLAIN,
  dig: PLAIN,
  classic: {
    theme: 'classic',
    handling: { dasMs: 267, arrMs: 100 },
    highestStartLevel: 30,
    moreFigures: ['quadShare', 'drought'],
    moreResultFigures: ['quadShare'],
  },
  survival: { moreFigures: ['time'], moreResultFigures: ['time'] },
}

/** Beside rules of the host's own, a mode gives only its look and its controls. */
export function lookAndControlsOf(profile: Profile): Profile {
  const { theme, swipes, ghostSwitch, handling, moreFigures, moreResultFigures } = profile
  return { theme, swipes, ghostSwitch, handling, moreFigures, moreResultFigures }
}

/** The player sets some of the mode's options before a game. */
export const takesChoices = ({ setUp, highestStartLevel }: Profile) => !!(setUp || highestStartLevel)

export const DEFAULT_MODE: Mode = 'handheld'

/** Every second counts: the pace is shown, and the first move starts the clock. */
export const isTimed = (rules: Rules) => isRace(rules) || rules.timeLimitMs !== null

/** Nothing hurries the player, who gets hints and undo, and so sets no record. */
export const isStudy = (rules: Rules) => !rules.gravityMs && !rules.risingMs && !rules.stages && !isTimed(rules)

/** The pieces are counted and there is a goal, so the solver can give hints. */
export const isPuzzle = (rules: Rules) =>
  isStudy(rules) && !!rules.goal && !!rules.queueOnly && !!rules.softDrop && !rules.hardDrop.waitMs

/** The player met the goal, or lasted the whole time of a game that has none. */
export const isWin = (rules: Rules, { over }: Snapshot) =>
  over?.reason === 'finished' ||
  (over?.reason === 'time-up' && !rules.stages && !rules.goalLines && !rules.digRows && !rules.goalScore)

/** Stored choices, if the mode's preset takes them. It throws for options that are not its own. */
export function checkChoices(mode: Mode | undefined, choices: ModeOptions | undefined): ModeOptions | undefined {
  if (!mode || !choices) return undefined
  presets[mode](choices)
  return choices
}
