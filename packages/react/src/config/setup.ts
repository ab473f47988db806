import { createGame, normalizeSeed, presets, type Game, type Handling, type Rules } from '@blocks/core'
import { checkChoice, DEFAULT_MODE, PLAIN, PROFILES, refuseOption } from './modes'
import type { Mode, ModeOptions, Profile, Theme } from './modes'
import { checkSettings, type Settings } from './settings'

/** The props that say which game is played, and how it starts out for the player. */
export interface SetupProps {
  /** Default `'handheld'`. Together with `rules` or `game`, it chooses only the theme and the controls. */
  mode?: Mode
  /** The mode's options. Not together with `rules`. */
  options?: ModeOptions
  /** A mode of your own. */
  rules?: Rules
  /** Decides the deal. Without it, each game draws a fresh one. */
  seed?: string | number
  /** A starting picture, top row first. Such a game sets no record. */
  board?: string
  /** Letters to deal first. Such a game sets no record. */
  queue?: string
  /** How held keys repeat, unless the player has chosen. A change applies from the next game. */
  handling?: Partial<Handling>
  /** A game that you made, in place of the props above. It is not saved, and sets no record. */
  game?: Game
  /** The look, unless the player has chosen one. The default depends on the mode. */
  theme?: Theme
  /** What the player's settings start from. */
  defaultSettings?: Settings
}

/** Checked props. */
export interface Setup extends Pick<SetupProps, 'mode' | 'options' | 'seed' | 'board' | 'queue' | 'game'> {
  readonly rules: Rules
  readonly profile: Profile
  readonly settings: Settings
  /** Equal for props that mean the same game. */
  readonly identity: string
}

export function readSetup(props: SetupProps): Setup {
  const { options, seed, board, queue, handling, game, theme, defaultSettings } = props
  const ownRules = game?.rules ?? props.rules
  const mode = props.mode ?? (ownRules ? undefined : DEFAULT_MODE)
  checkChoice('mode', Object.keys(PROFILES), mode)
  if (ownRules && options) refuseOption('options', 'left out when rules or a game is given', options)
  const { rules } = createGame({ rules: ownRules ?? presets[mode!](options), seed: seed ?? '', board, queue, handling })
  const listed = mode ? PROFILES[mode] : PLAIN
  // The set-up screen changes a mode's options, which rules of the host's own do not have.
  const profile = ownRules ? { ...listed, comparesRuns: false } : listed
  const settings: Settings = {
    theme: profile.theme ?? 'auto',
    touch: profile.swipes ? 'swipes' : 'keys',
    slamMs: rules.slamMs,
    ...checkSettings(defaultSettings ?? {}),
    ...checkSettings({ ...handling, theme }),
  }
  const identity = JSON.stringify([rules, seed === undefined ? null : normalizeSeed(seed), board, queue])
  return { mode, options, seed, board, queue, game, rules, profile, settings, identity }
}
