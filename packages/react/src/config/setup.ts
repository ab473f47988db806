import { createGame, normalizeSeed, presets, resolveHandling, type Game, type Handling, type Rules } from '@blocks/core'
import { restoreGame, rewindGame } from '@blocks/core/replay'
import { checkChoice, refuseOption } from '../base/check'
import { DEFAULT_MODE, lookAndControlsOf, PLAIN, PROFILES } from './modes'
import type { Mode, ModeOptions, Profile, Theme } from './modes'
import { checkSettings, type Settings } from './settings'
import { replayOf } from '../base/replay-text'

const LOCKABLE = ['theme', 'handling', 'restart', 'undo', 'hint'] as const

/** Something that a host can keep the player from doing. The list may grow. */
export type Lockable = (typeof LOCKABLE)[number]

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
  /** How held keys repeat, unless the player has chosen. A change applies from the next game, or at once in Zen. */
  handling?: Partial<Handling>
  /** A game that you made, in place of the props above. It is not saved, and sets no record. */
  game?: Game
  /** A replay to play on from, in place of the props above. The game is saved, and sets no record. */
  from?: string
  /**
   * What becomes of a saved game: it comes back (the default), or is offered beside a new one. `result` is as `resume`,
   * and also brings back a result that this tab was showing. Read as a game opens.
   */
  saved?: 'resume' | 'offer' | 'result'
  /** What the player may not do. Its keys and buttons go; your own calls still work. */
  lock?: readonly Lockable[]
  /** Hides the stack and the queue while the game is paused. Default false. */
  coverPause?: boolean
  /** In a mode with undo, takes back each piece that has a finesse fault. It needs `Study`. Default the player's setting. */
  drill?: boolean
  /** The look, unless the player has chosen one. The default depends on the mode. */
  theme?: Theme
  /** What the player's settings start from. */
  defaultSettings?: Settings
}

/** Those props, once the features have had their say. */
export interface DecidedProps extends SetupProps {
  /** What the games are filed under, in place of what follows from the props. */
  savedAs?: string
  /** Play begins after 3-2-1, whatever the player's setting. */
  countsIn?: boolean
}

type AsGiven = 'countsIn' | 'mode' | 'options' | 'seed' | 'board' | 'queue' | 'game' | 'from' | 'coverPause' | 'drill'

/** Checked props. */
export interface Setup extends Pick<DecidedProps, AsGiven> {
  readonly rules: Rules
  readonly profile: Profile
  /** What the player's settings start from. */
  readonly settings: Settings
  readonly saved: NonNullable<SetupProps['saved']>
  readonly lock: readonly Lockable[]
  /** The game starts from nothing but its rules and its seed. */
  readonly startsBare: boolean
  /** Makes the game anew, where only its beginning can. */
  readonly opening?: () => Game
  /** Equal for props that mean the same game. */
  readonly signature: string
  /** What a save is filed under, so it must never change. */
  readonly identity: string
}

function checkLock(lock: readonly Lockable[]) {
  if (!Array.isArray(lock)) refuseOption('lock', `a list of ${LOCKABLE.join(', ')}`, lock)
  for (const name of lock) checkChoice('lock', LOCKABLE, name)
}

/** A starting picture as the engine read it, top row first. */
const pictureOf = (game: Game) =>
  game
    .snapshot()
    .rows.join('\n')
    .replace(/(\n\.+)+$/, '')
    .split('\n')
    .reverse()
    .join('\n')

/** The way to make a game or a replay of the host's as it began, or failing that, as it now stands. */
function openingOf({ game, from }: SetupProps) {
  const replay = game ? replayOf(game) : from
  const kept = game?.clone()
  return replay ? () => rewindGame(replay, 0) : kept && (() => kept.clone())
}

export function readSetup(props: DecidedProps): Setup {
  const { options, seed, board, queue, handling, game, from, theme, defaultSettings, coverPause, drill } = props
  const { saved = 'resume', lock = [], savedAs, countsIn } = props
  const ownRules = game?.rules ?? (from === undefined ? props.rules : restoreGame(from).rules)
  const mode = props.mode ?? (ownRules ? undefined : DEFAULT_MODE)
  checkChoice('mode', Object.keys(PROFILES), mode)
  checkChoice('saved', ['resume', 'offer', 'result'], saved)
  checkChoice('coverPause', [true, false], coverPause)
  checkChoice('drill', [true, false], drill)
  checkLock(lock)
  if (ownRules && options) refuseOption('options', 'left out when rules or a game is given', options)
  // Rules that count their pieces cannot deal by themselves, so such a game goes by how it began.
  const opening = ownRules?.queueOnly && !queue ? openingOf(props) : undefined
  const sample =
    opening?.() ?? createGame({ rules: ownRules ?? presets[mode!](options), seed: seed ?? '', board, queue, handling })
  const { rules } = sample
  const listed = mode ? PROFILES[mode] : PLAIN
  const profile = ownRules ? lookAndControlsOf(listed) : listed
  const settings: Settings = {
    theme: profile.theme ?? 'auto',
    touch: profile.swipes ? 'swipes' : 'keys',
    ...resolveHandling(rules, profile.handling),
    ...checkSettings(defaultSettings ?? {}),
    ...checkSettings({ ...handling, theme }),
  }

  const picture = board?.trim() ? pictureOf(sample) : undefined
  const letters = queue?.toUpperCase().replace(/[^A-Z]/g, '') || undefined
  const start = from === undefined ? [rules, seed === undefined ? null : normalizeSeed(seed), picture, letters] : [from]
  const signature = JSON.stringify(start) + (drill ? ' drill' : '')

  return {
    mode,
    options,
    seed,
    board,
    queue,
    game,
    from,
    coverPause,
    drill,
    saved,
    lock,
    rules,
    profile,
    settings,
    startsBare: !game && from === undefined && !picture && !letters,
    countsIn,
    opening,
    signature,
    identity: savedAs ?? signature,
  }
}
