import { useEffect, useState } from 'react'

export interface Fetched<Module> {
  module?: Module
  /** Asks again. It is there only after a failure. */
  retry?(): void
}

/** Imports a module once it is wanted. `load` must not change between renders. */
export function useFetched<Module>(load: () => Promise<Module>, isWanted: boolean): Fetched<Module> {
  const [fetched, setFetched] = useState<Fetched<Module>>({})
  const isDue = isWanted && !fetched.module && !fetched.retry
  useEffect(() => {
    if (!isDue) return
    load().then(
      (module) => setFetched({ module }),
      () => setFetched({ retry: () => setFetched({}) }),
    )
  }, [load, isDue])
  return fetched
}
