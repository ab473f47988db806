import { COMMANDS, DEFAULT_KEYS, type Bindings } from './commands'

/** Whole layouts to choose from. Each gives the keys that differ from the standard ones. */
const CHANGES = {
  standard: {},
  arrows: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    softDrop: ['ArrowDown'],
    rotateCw: ['ArrowUp', 'X'],
    rotate180: ['A'],
  },
  wasd: {
    left: ['A'],
    right: ['D'],
    softDrop: ['S'],
    hardDrop: ['W', 'Space'],
    rotateCcw: ['ArrowLeft'],
    rotateCw: ['ArrowRight'],
    rotate180: ['ArrowUp'],
  },
} satisfies Record<string, Partial<Bindings>>

export type KeySet = keyof typeof CHANGES

export const KEY_SETS = /* @__PURE__ */ Object.keys(CHANGES) as KeySet[]

export const keysOfSet = (set: KeySet): Bindings => ({ ...DEFAULT_KEYS, ...CHANGES[set] })

const sameKeys = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((key) => b.includes(key))

/** The set that has just these keys, if one has. */
export const setOfKeys = (keys: Bindings) =>
  KEY_SETS.find((set) => COMMANDS.every((command) => sameKeys(keysOfSet(set)[command], keys[command])))
