import { useCallback, useMemo, useRef, useState, useSyncExternalStore } from 'react'
import { together } from '../base/signal'
import { usePageEffect } from '../hooks'
import type { Feature } from '../runtime/feature'

// What every provider does, for a game or for a match.

/** A list of features, in which one may be left out by a condition. */
export type FeatureList = readonly (Feature | false | null | undefined)[]

/** Opens a provider's features. Each stays open while it is given again, though it be a new object in each render. */
export function useOpenFeatures(list: FeatureList = [], storageKey: string | null): readonly Feature[] {
  const kept = useRef(new Map<string, { given: Feature; opened: Feature }>())
  const given = [...new Map(list.flatMap((feature) => (feature ? [[feature.name, feature] as const] : []))).values()]
  const keyOf = ({ name, identity, playerToken, open }: Feature) =>
    JSON.stringify([name, identity, playerToken, open && storageKey])

  function open(feature: Feature): Feature {
    const known = () => kept.current.get(keyOf(feature))
    const latest = () => known()?.given ?? feature
    return known()?.opened ?? { ...feature, ...feature.open?.({ storageKey, latest }) }
  }

  // eslint-disable-next-line react-hooks/exhaustive-deps -- the keys stand for the features
  const opened = useMemo(() => given.map(open), [given.map(keyOf).join()])
  usePageEffect(() => {
    kept.current = new Map(given.map((feature, index) => [keyOf(feature), { given: feature, opened: opened[index]! }]))
  })
  return opened
}

/** Asks the features again whenever one of their stores changes. The answer is the same object while its JSON is. */
export function useSaidBy<T>(features: readonly Feature[], ask: () => T): T {
  const subscribe = useCallback(
    (listener: () => void) => together(...features.flatMap(({ store }) => store?.subscribe(listener) ?? [])),
    [features],
  )
  const read = () => JSON.stringify(ask())
  const json = useSyncExternalStore(subscribe, read, read)
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the JSON stands for the value
  return useMemo(ask, [json])
}

interface Provided<Terms> {
  configure(terms: Terms): void
  suspend(): void
}

/** Keeps a table in the page, and up to date with its provider's props. */
export function useInPage<Terms>(table: Provided<Terms>, terms: Terms, suspended?: boolean) {
  const [, setMounted] = useState(false)
  usePageEffect(() => {
    if (!suspended) table.configure(terms)
    // Parts subscribe only after the first paint, unless another render comes before it.
    setMounted(true)
  }, [table, terms, suspended])
  usePageEffect(() => (suspended ? undefined : table.suspend), [table, suspended])
}
