import type { Labels } from '@blocks/react'

interface Registry {
  readonly languages: Labels[]
  readonly listeners: Set<() => void>
  /** The languages that `blocks.js` can fetch, by their tags. */
  readonly offered: Map<string, () => Promise<Record<string, Labels>>>
}

const KEY = Symbol.for('blocks.languages')
const shared = globalThis as { [KEY]?: Partial<Registry> }

/** The elements and the languages are separate scripts that load in any order, so they meet under a global symbol. */
export const registry: Registry = (shared[KEY] = {
  languages: [],
  listeners: new Set(),
  offered: new Map(),
  ...shared[KEY],
})
