import type { Handling } from '@blocks/core'
import { DEFAULT_KEYS, type Bindings } from './commands'
import { refuseOption, THEMES, type Theme } from './modes'

/** What a player can choose. The handling values apply from the next game. */
export interface Settings extends Partial<Handling> {
  /** Keys for each command: a capital letter, a digit, `Space`, or a `KeyboardEvent.key` such as `ArrowUp`. */
  readonly keys?: Partial<Bindings>
  /** Puts the directions under the right thumb. Default false. */
  readonly leftHanded?: boolean
  /** How touch moves the piece. The default depends on the mode. */
  readonly touch?: 'keys' | 'swipes'
  /** Default true. */
  readonly sound?: boolean
  /** From 0 to 100. Default 60. */
  readonly volume?: number
  /** Default false. */
  readonly vibration?: boolean
  /** Gives each shape its own pattern, in themes that have none. Default false. */
  readonly patterns?: boolean
  /** The switch of modes that let the player hide the ghost. Default true. */
  readonly ghost?: boolean
  /** The default depends on the mode. */
  readonly theme?: Theme
}

export type AllSettings = Required<Settings> & { readonly keys: Bindings }

type Check = [allowed: string, passes: (value: unknown) => boolean]

const choice = (...values: unknown[]): Check => [`one of ${values.join(', ')}`, (value) => values.includes(value)]
const upTo = (max: number): Check => [
  `a whole number from 0 to ${max}`,
  (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max,
]
const flag = choice(true, false)
const interval = upTo(1000)

const isKeyList = ([command, keys]: [string, unknown]) =>
  Object.hasOwn(DEFAULT_KEYS, command) &&
  Array.isArray(keys) &&
  keys.every((key) => typeof key === 'string' && /^[^a-z]/.test(key))

const CHECKS: Record<keyof Settings, Check> = {
  keys: [
    'lists of key names such as "A" and "ArrowUp", by command',
    (value) => value instanceof Object && Object.entries(value).every(isKeyList),
  ],
  dasMs: interval,
  arrMs: interval,
  softDropMs: interval,
  slamMs: interval,
  dasCutMs: interval,
  leftHanded: flag,
  touch: choice('keys', 'swipes'),
  sound: flag,
  volume: upTo(100),
  vibration: flag,
  patterns: flag,
  ghost: flag,
  theme: choice(...THEMES),
}

/** Checks settings, and leaves out those that are undefined. */
export function checkSettings(settings: Settings): Settings {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    if (!Object.hasOwn(CHECKS, name)) refuseOption('A setting', `one of ${Object.keys(CHECKS).join(', ')}`, name)
    const [allowed, passes] = CHECKS[name as keyof Settings]
    if (!passes(value)) refuseOption(name, allowed, value)
  }
  return Object.fromEntries(given)
}

/** The player's choices over the host's defaults, over ours. */
export function mergeSettings(host: Settings, player: Settings = {}): AllSettings {
  const keys: Record<string, readonly string[]> = { ...DEFAULT_KEYS }
  for (const layer of [host.keys, player.keys]) {
    // A key does one thing, so binding it takes it from whatever had it below.
    const taken = Object.values(layer ?? {}).flat()
    for (const command in keys) keys[command] = keys[command]!.filter((key) => !taken.includes(key))
    Object.assign(keys, layer)
  }
  return {
    dasMs: 170,
    arrMs: 40,
    softDropMs: 35,
    slamMs: 0,
    dasCutMs: 0,
    leftHanded: false,
    touch: 'keys',
    sound: true,
    volume: 60,
    vibration: false,
    patterns: false,
    ghost: true,
    theme: 'auto',
    ...host,
    ...player,
    keys: keys as Bindings,
  }
}
