/** A list that only grows, newest first. Copies of a game share it, so a clone costs the same however long the game. */
export interface Series<T> {
  readonly newest: T
  readonly earlier: Series<T> | null
  /** What `listOf` gave, once somebody has asked. */
  list?: readonly T[]
}

export const append = <T>(earlier: Series<T> | null, newest: T): Series<T> => ({ newest, earlier })

const NOTHING: readonly never[] = /* @__PURE__ */ Object.freeze([])

/** The items, oldest first: the same array until the series grows. */
export function listOf<T>(series: Series<T> | null): readonly T[] {
  if (!series) return NOTHING
  if (series.list) return series.list
  const items: T[] = []
  for (let link: Series<T> | null = series; link; link = link.earlier) {
    items.push(link.newest)
    // A reader that asks at every lock would otherwise leave a list at each link.
    link.list = undefined
  }
  return (series.list = Object.freeze(items.reverse()))
}
