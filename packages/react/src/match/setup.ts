import { normalizeSeed, type Handling, type PresetOptions, type Rules } from '@blocks/core'
import { versusRules, type Driver } from '@blocks/core/match'
import type { Bindings } from '../config/commands'
import { checkChoice, refuseOption } from '../base/check'
import type { Profile, Theme } from '../config/modes'
import type { Settings } from '../config/settings'
import { readSetup, type Lockable, type Setup } from '../config/setup'
import type { Terms } from '../runtime/table'

export const MAX_LEVEL = 10
export const MAX_FIRST_TO = 15

/** The props that say which match is played. */
export interface MatchSetupProps {
  /** The bot (the default), or a second person on this device. */
  opponent?: 'bot' | 'local'
  /** The bot's level, from 1 to 10. The player can choose another. Default one above the highest that they have beaten. */
  level?: number
  /** Plays the second seat in place of the bot, such as a bot of your own. */
  driver?: Driver
  /** How many rounds win the match, from 1 to 15. Default 2. */
  firstTo?: number
  /** Decides every round's pieces and garbage. Without it, each match draws a fresh one. */
  seed?: string | number
  /** The options of `versusRules`. */
  options?: PresetOptions
  /** The players' names, in the order of their seats. */
  names?: readonly string[]
  /** How held keys repeat, unless a player has chosen. */
  handling?: Partial<Handling>
  /** The look, unless the player has chosen one. Default `'auto'`. */
  theme?: Theme
  /** What the players' settings start from. Two on one keyboard do not take `keys` from it. */
  defaultSettings?: Settings
  /** What the players may not do. */
  lock?: readonly Lockable[]
  /** Hides the stacks and the queues while the match is paused. Default false. */
  coverPause?: boolean
  /** What becomes of a saved match on this device: it or its result comes back (the default), or it is offered beside a new one. */
  saved?: Setup['saved']
  /** The prefix of what is kept in `localStorage`. Null keeps nothing. Default `'blocks'`. */
  storageKey?: string | null
  /** The token of one of your site's own users, whose settings and saves these then are. It is sent nowhere. */
  playerToken?: string
}

/** Checked props. */
export interface MatchSetup extends Terms, Pick<MatchSetupProps, 'level' | 'driver' | 'seed' | 'options'> {
  readonly rules: Rules
  readonly firstTo: number
  readonly names: readonly string[]
  readonly sharesKeyboard: boolean
  /** What each seat starts from. */
  readonly seat: Setup
  /** Equal for props that mean the same match. A save is filed under it, so it must never change. */
  readonly identity: string
}

const PROFILE: Profile = { figures: ['attack', 'pace', 'time'], result: 'summary' }

/** By place, so that the two hands are apart on any layout. */
const SHARED_KEYS: Partial<Bindings>[] = [
  {
    left: ['KeyA'],
    right: ['KeyD'],
    softDrop: ['KeyS'],
    hardDrop: ['KeyW'],
    rotateCcw: ['KeyQ'],
    rotateCw: ['KeyE'],
    rotate180: ['KeyF'],
    hold: ['ShiftLeft'],
  },
  {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    softDrop: ['ArrowDown'],
    hardDrop: ['ArrowUp'],
    rotateCcw: ['Comma'],
    rotateCw: ['Period'],
    rotate180: ['Slash'],
    hold: ['ShiftRight'],
  },
]

export function checkWhole(name: string, value: unknown, max: number) {
  const isFine = value === undefined || (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= max)
  if (!isFine) refuseOption(name, `a whole number from 1 to ${max}`, value, { min: 1, max })
}

export function checkDriver(driver: Driver | undefined) {
  if (driver && typeof driver.sit !== 'function')
    refuseOption('driver', 'a driver, such as botDriver({ level: 5 })', driver)
}

export function readMatchSetup(props: MatchSetupProps, plugins: Terms['plugins']): MatchSetup {
  const { opponent = 'bot', level, driver, firstTo = 2, seed, options, names = [], storageKey = 'blocks' } = props
  const { handling, theme, defaultSettings, lock, coverPause, saved } = props
  checkChoice('opponent', ['bot', 'local'], opponent)
  checkWhole('level', level, MAX_LEVEL)
  checkWhole('firstTo', firstTo, MAX_FIRST_TO)
  if (!Array.isArray(names) || names.some((name) => typeof name !== 'string'))
    refuseOption('names', 'a list of texts', names)
  const checked = readSetup({
    rules: versusRules(options),
    seed,
    handling,
    theme,
    defaultSettings,
    lock,
    coverPause,
    saved,
  })
  const { rules } = checked
  const rival = opponent === 'local' ? opponent : driver ? 'driver' : (level ?? 'bot')
  return {
    level,
    driver,
    seed,
    options,
    rules,
    firstTo,
    names,
    storageKey,
    playerToken: props.playerToken?.trim(),
    plugins,
    sharesKeyboard: opponent === 'local',
    // The pieces stay hidden until the round begins, so the seats need no seed.
    seat: { ...checked, seed: undefined, profile: PROFILE, startsBare: false },
    identity: JSON.stringify([rules, seed === undefined ? null : normalizeSeed(seed), rival, firstTo]),
  }
}

export const seatSetupFor = ({ seat, sharesKeyboard }: MatchSetup, index: number): Setup =>
  sharesKeyboard ? { ...seat, settings: { ...seat.settings, keys: SHARED_KEYS[index] } } : seat
