import type { Action, Rules } from '@blocks/core'
import { isStudy } from './modes'

/** What a key can be bound to. The list may grow. */
export type Command =
  Action | 'pause' | 'restart' | 'undo' | 'redo' | 'hint' | 'help' | 'sayPiece' | 'sayStack' | 'sayQueue' | 'sayFigures'

export type Bindings = Readonly<Record<Command, readonly string[]>>

const ACTION_KEYS: Record<Action, readonly string[]> = {
  left: ['ArrowLeft', 'A'],
  right: ['ArrowRight', 'D'],
  softDrop: ['ArrowDown', 'S'],
  rotateCcw: ['Z'],
  rotateCw: ['ArrowUp', 'X', 'W'],
  rotate180: ['V'],
  hold: ['C', 'Shift'],
  hardDrop: ['Space'],
}

export const DEFAULT_KEYS: Bindings = {
  ...ACTION_KEYS,
  pause: ['P', 'Escape'],
  restart: ['R'],
  undo: ['U'],
  redo: ['Y'],
  hint: ['H'],
  help: ['I'],
  sayPiece: ['1'],
  sayStack: ['2'],
  sayQueue: ['3'],
  sayFigures: ['4'],
}

export const COMMANDS = /* @__PURE__ */ Object.keys(DEFAULT_KEYS) as Command[]

export const isAction = (command: string): command is Action => Object.hasOwn(ACTION_KEYS, command)

/** The commands that only some rules have. */
const NEEDS: Partial<Record<Command, (rules: Rules) => unknown>> = {
  softDrop: (rules) => rules.softDrop,
  rotateCcw: (rules) => rules.turns === 'both',
  rotate180: (rules) => rules.halfTurns,
  hold: (rules) => rules.hold,
  undo: isStudy,
  redo: isStudy,
  hint: isStudy,
}

const hasCommand = (rules: Rules, command: Command) => !NEEDS[command] || !!NEEDS[command](rules)

/** What a key does under these rules. Where pieces turn one way, the keys for both ways do that. */
export function commandFor(key: string, rules: Rules, keys: Bindings): Command | undefined {
  const command = COMMANDS.find((candidate) => keys[candidate].includes(key))
  if (!command || hasCommand(rules, command)) return command
  return command === 'rotateCcw' ? 'rotateCw' : undefined
}

/** The commands that a mode has, with their keys. */
export const bindingsFor = (rules: Rules, keys: Bindings) =>
  COMMANDS.filter((command) => hasCommand(rules, command)).map((command) => {
    const candidates = new Set([keys[command], ...Object.values(keys)].flat())
    return [command, [...candidates].filter((key) => commandFor(key, rules, keys) === command)] as const
  })
