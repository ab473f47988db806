import type { Action, Rules } from '@blocks/core'
import { isStudy, isTimed } from './modes'

/** What a key can be bound to. The list may grow. */
export type Command = Action | 'pause' | 'restart' | 'undo' | 'hint' | 'help' | 'sayPiece' | 'sayStack' | 'sayQueue'

/** Where keys and gamepads can count. */
export const KEYBOARD_SCOPES = ['focus', 'page', 'none']

export type Bindings = Readonly<Record<Command, readonly string[]>>

export const DEFAULT_KEYS = {
  left: ['ArrowLeft', 'A'],
  right: ['ArrowRight', 'D'],
  softDrop: ['ArrowDown', 'S'],
  rotateCcw: ['Z'],
  rotateCw: ['ArrowUp', 'X', 'W'],
  hold: ['C', 'Shift'],
  hardDrop: ['Space'],
  pause: ['P', 'Escape'],
  restart: ['R'],
  undo: ['U'],
  hint: ['H'],
  help: ['I'],
  sayPiece: ['1'],
  sayStack: ['2'],
  sayQueue: ['3'],
} as Partial<Bindings> as Bindings

export const COMMANDS = /* @__PURE__ */ Object.keys(DEFAULT_KEYS) as Command[]

export const isAction = (command: string): command is Action =>
  COMMANDS.indexOf(command as Command) >>> 0 < COMMANDS.indexOf('pause')

function hasCommand(rules: Rules, command: Command) {
  if (command === 'undo' || command === 'hint') return isStudy(rules)
  if (command === 'restart') return isTimed(rules)
  return command === 'hold' || command === 'softDrop'
    ? rules[command]
    : command !== 'rotateCcw' || rules.turns === 'both'
}

/** What a key does under these rules. Where pieces turn one way, the keys for both ways do that. */
export function commandFor(key: string, rules: Rules, keys: Bindings): Command | undefined {
  const command = COMMANDS.find((candidate) => keys[candidate].includes(key))
  return command && (hasCommand(rules, command) ? command : command === 'rotateCcw' ? 'rotateCw' : undefined)
}

/** The commands that a mode has, with their keys. */
export const bindingsFor = (rules: Rules, keys: Bindings) =>
  COMMANDS.filter((command) => hasCommand(rules, command)).map((command) => {
    const candidates = new Set([keys[command], ...Object.values(keys)].flat())
    return [command, [...candidates].filter((key) => commandFor(key, rules, keys) === command)] as const
  })

/**
 * The name that a key is bound by: what is printed on it, whatever Shift and Caps Lock do. Keyboards for other
 * scripts also carry Latin letters in the QWERTY places, and some layouts need Shift for digits, so those go by place.
 */
export function keyName({ key, code }: KeyboardEvent): string {
  if (/^Digit/.test(code) || (/^Key/.test(code) && !/^[!-~]$/.test(key))) return code.slice(-1)
  return key === ' ' ? 'Space' : key?.length === 1 ? key.toUpperCase() : key
}
