import { useEffect, useState } from 'react'
import { together, type Stop } from '../../base/signal'
import type { Runtime } from '../../hooks'
import { createLater } from './later'

/** Gives what is to be shown next, from what is shown now. */
export type Show<Thing> = (next: (shown: Thing | undefined) => Thing) => void

/**
 * Something that is shown until its animation ends, or its game leaves the seat. It gives the thing, and the `key` and
 * the handler for its element. `listen` must be the same from one render to the next.
 */
export function usePassing<Thing>({ store }: Runtime, listen: (show: Show<Thing>) => Stop) {
  const [{ key, thing }, set] = useState<{ key: number; thing?: Thing }>({ key: 0 })
  const hide = () => set((now) => (now.thing ? { key: now.key } : now))

  useEffect(() => {
    const later = createLater()
    return together(
      later.cancel,
      store.subscribe(({ game }, before) => {
        if (game === before.game) return
        later.cancel()
        hide()
      }),
      listen((next) => later.add(() => set((now) => ({ key: now.key + 1, thing: next(now.thing) })))),
    )
  }, [store, listen])

  return { thing, key, onAnimationEnd: hide }
}
