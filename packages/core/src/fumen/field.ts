/** The size of every fumen's field. */
export const WIDTH = 10
export const HEIGHT = 23

/** Rows, top first, without the empty ones above the stack. */
export function stackOf(rows: readonly string[]): string[] {
  const top = rows.findIndex((row) => /[^.]/.test(row))
  return top < 0 ? [] : rows.slice(top)
}
