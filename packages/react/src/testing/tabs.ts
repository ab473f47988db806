import { onTestFinished, vi } from 'vitest'

/** Lets one page stand for several tabs: each has its own `sessionStorage`, and its own copy of the code. */
export function fakeTabs() {
  const held = new Set<{ name: string; tab: string }>()
  const notes = new Map<string, Record<string, string>>()
  let current = ''
  navigator.locks = {
    async request(name, _, whileHeld) {
      const lock = { name, tab: current }
      held.add(lock)
      await whileHeld()
      held.delete(lock)
    },
    query: async () => ({ held: [...held] }),
  }
  onTestFinished(() => void delete navigator.locks)

  return {
    /** What follows happens in this tab. */
    turnTo(tab) {
      notes.set(current, { ...sessionStorage })
      sessionStorage.clear()
      for (const [key, text] of Object.entries(notes.get(tab) ?? {})) sessionStorage.setItem(key, text)
      current = tab
    },
    /** A fresh copy of `BlocksGame`, as a page that loads has. */
    async load() {
      vi.resetModules()
      return import('@blocks/react')
    },
    /** The browser takes back the locks of a tab that crashed. */
    dropLocksOf(tab) {
      for (const lock of held) if (lock.tab === tab) held.delete(lock)
    },
  }
}
