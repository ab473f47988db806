import type { Stop } from './signal'
import { createOwnedStore } from './store'

/** Code that is fetched when it is wanted. Once it has come, it is at hand with no wait. */
export type Chunk<Module = unknown> = ReturnType<typeof createChunk<Module>>

const fetchers: (() => Promise<void>)[] = []

/** For tests, which then need never wait for any. */
export const fetchAllChunks = () => Promise.all(fetchers.map((fetch) => fetch()))

/** `load` is an `import()`. It is called again after a failure. The build of a whole script gives `module` itself. */
export function createChunk<Module>(load: () => Promise<Module>, module?: Module) {
  const { store, get, set } = createOwnedStore<{ module?: Module; hasFailed?: boolean }>({ module })
  let fetching: Promise<void> | undefined

  function fail() {
    fetching = undefined
    set({ hasFailed: true })
  }

  function fetch() {
    set({ hasFailed: false })
    return (fetching ??= load().then((module) => set({ module }), fail))
  }
  fetchers.push(fetch)

  return {
    store,
    fetch,
    /** Starts some work as soon as the code is there, even if that takes another try. */
    run(start: (module: Module) => Stop | void): Stop {
      const { module } = get()
      if (module) return start(module) ?? (() => {})
      let stop: Stop | void = store.subscribe((state) => {
        if (!state.module) return
        stop?.()
        stop = start(state.module)
      })
      void fetch()
      return () => stop?.()
    },
  }
}
