import { createGame, type Handling } from '@blocks/core'
import { DEFAULT_KEYS, type Bindings } from './commands'
import { refuseOption } from '../base/check'
import { THEMES, type Theme } from './modes'
import type { Lockable } from './setup'

export const EFFECTS = ['full', 'light', 'off'] as const

/** What a player can choose. New handling applies from the next game, or at once where no time is kept. */
export interface Settings extends Partial<Handling> {
  /** Keys for each command: a capital letter, a digit, `Space`, a `KeyboardEvent.key` such as `ArrowUp`, or a `code` such as `ShiftRight`. */
  readonly keys?: Partial<Bindings>
  /** The keys that the player had bound before they chose a key set, so that they can go back to them. */
  readonly ownKeys?: Partial<Bindings>
  /** Puts the directions under the right thumb. Default false. */
  readonly leftHanded?: boolean
  /** How touch moves the piece. The default depends on the mode. */
  readonly touch?: 'keys' | 'swipes'
  /** Default true. */
  readonly sound?: boolean
  /** From 0 to 100. Default 60. */
  readonly volume?: number
  /** The switch for the host's music. Default true. */
  readonly music?: boolean
  /** From 0 to 100. Default 40. */
  readonly musicVolume?: number
  /** Default false. */
  readonly vibration?: boolean
  /** Gives each shape its own pattern, in themes that have none. Default false. */
  readonly patterns?: boolean
  /** How much is made of a clear and the like. `light` has no sparks, and the well keeps still. Default `'full'`. */
  readonly effects?: (typeof EFFECTS)[number]
  /** The switch of modes that let the player hide the ghost. Default true. */
  readonly ghost?: boolean
  /** The default depends on the mode. */
  readonly theme?: Theme
  /** A game begins after 3-2-1, and not with the first move. Default false. */
  readonly startCountdown?: boolean
  /** Shows keys a piece and finesse faults beside the well. Default false. */
  readonly showFinesse?: boolean
  /** In a mode with undo, takes back each piece that has a finesse fault. Default false. */
  readonly drill?: boolean
}

export type AllSettings = Required<Settings> & { readonly keys: Bindings }

type Check = [allowed: string, passes: (value: unknown) => boolean]

const choice = (...values: unknown[]): Check => [`one of ${values.join(', ')}`, (value) => values.includes(value)]
const upTo = (max: number): Check => [
  `a whole number from 0 to ${max}`,
  (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max,
]
const flag = choice(true, false)

const HANDLING = ['dasMs', 'arrMs', 'softDropMs', 'slamMs', 'dasCutMs'] as const satisfies (keyof Handling)[]

const isHandling = (name: string) => HANDLING.some((other) => other === name)

const pick = (settings: Settings, isWanted: (name: string) => boolean): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => isWanted(name)))

/** Those of the settings that the engine takes. */
export const handlingOf = (settings: Settings): Partial<Handling> => pick(settings, isHandling)

const isKeyList = (keys: unknown) =>
  Array.isArray(keys) && keys.every((key) => typeof key === 'string' && /^[^a-z]/.test(key))

const keyLists = (isCommand: (name: string) => boolean): Check => [
  'lists of key names such as "A" and "ArrowUp", by command',
  (value) =>
    value instanceof Object && Object.entries(value).every(([name, keys]) => isCommand(name) && isKeyList(keys)),
]

/** The settings whose value is a name. */
const CHOICES: Partial<Record<string, readonly string[]>> = {
  touch: ['keys', 'swipes'],
  theme: THEMES,
  effects: EFFECTS,
}

const choicesOf = (name: string) => (Object.hasOwn(CHOICES, name) ? CHOICES[name] : undefined)

const CHECKS: Record<Exclude<keyof Settings, keyof Handling>, Check> = {
  keys: keyLists((name) => Object.hasOwn(DEFAULT_KEYS, name)),
  // They are only kept, so a later version's commands may be among them.
  ownKeys: keyLists(() => true),
  leftHanded: flag,
  touch: choice(...CHOICES.touch!),
  sound: flag,
  volume: upTo(100),
  music: flag,
  musicVolume: upTo(100),
  vibration: flag,
  patterns: flag,
  effects: choice(...EFFECTS),
  ghost: flag,
  theme: choice(...THEMES),
  startCountdown: flag,
  showFinesse: flag,
  drill: flag,
}

const isKnown = (name: string) => isHandling(name) || Object.hasOwn(CHECKS, name)

/** Checks settings, and leaves out those that are undefined. */
export function checkSettings(settings: Settings): Settings {
  const given = pick(settings, (name) => settings[name as keyof Settings] !== undefined)
  for (const [name, value] of Object.entries(given)) {
    if (!isKnown(name)) refuseOption('A setting', `one of ${[...HANDLING, ...Object.keys(CHECKS)].join(', ')}`, name)
    if (isHandling(name)) continue
    const [allowed, passes] = CHECKS[name as keyof typeof CHECKS]
    if (!passes(value)) refuseOption(name, allowed, value)
  }
  // The engine checks handling, alike under any rules.
  createGame({ seed: '', handling: handlingOf(given) })
  return given
}

/** A choice as we write it, however a person who edited a file did. */
function spelledOurWay([name, value]: [string, unknown]): [string, unknown] {
  const folded = typeof value === 'string' && value.trim().toLowerCase()
  return [name, choicesOf(name)?.find((choice) => choice.toLowerCase() === folded) ?? value]
}

/** Checks stored settings, apart from the names of settings, commands and choices that only a later version knows. */
export function splitSettings(stored: Settings) {
  const entries = Object.entries(stored).map(spelledOurWay)
  const laterChoices = entries
    .filter(([name, value]) => typeof value === 'string' && choicesOf(name)?.includes(value) === false)
    .map(([name]) => name)
  const known = pick(Object.fromEntries(entries), (name) => isKnown(name) && !laterChoices.includes(name))
  if (!(known.keys instanceof Object)) return { known: checkSettings(known), unknownKeys: {}, laterChoices }
  const keys = Object.entries(known.keys)
  const keysThatAre = (isOurs: boolean) =>
    Object.fromEntries(keys.filter(([command]) => Object.hasOwn(DEFAULT_KEYS, command) === isOurs))
  return { known: checkSettings({ ...known, keys: keysThatAre(true) }), unknownKeys: keysThatAre(false), laterChoices }
}

/** Those of the settings that the player may choose. */
export const unlocked = (settings: Settings, lock: readonly Lockable[]) =>
  pick(settings, (name) => !lock.some((locked) => locked === (isHandling(name) ? 'handling' : name)))

/** The player's choices over the host's defaults, over ours. `host` has all the handling. */
export function mergeSettings(host: Settings, chosen: Settings = {}, lock: readonly Lockable[] = []): AllSettings {
  const player = unlocked(chosen, lock)
  const keys: Record<string, readonly string[]> = { ...DEFAULT_KEYS }
  for (const layer of [host.keys, player.keys]) {
    // A key does one thing, so binding it takes it from whatever had it below.
    const taken = Object.values(layer ?? {}).flat()
    for (const command in keys) keys[command] = keys[command]!.filter((key) => !taken.includes(key))
    Object.assign(keys, layer)
  }
  return {
    ownKeys: {},
    leftHanded: false,
    touch: 'keys',
    sound: true,
    volume: 60,
    music: true,
    musicVolume: 40,
    vibration: false,
    patterns: false,
    effects: 'full',
    ghost: true,
    theme: 'auto',
    startCountdown: false,
    showFinesse: false,
    drill: false,
    ...(host as Required<Handling>),
    ...player,
    keys: keys as Bindings,
  }
}
