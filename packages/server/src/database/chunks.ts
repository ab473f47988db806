const ROWS_IN_A_STATEMENT = 100

/** Cuts a long list into parts that each fit one statement. */
export function* inChunks<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_IN_A_STATEMENT) yield rows.slice(from, from + ROWS_IN_A_STATEMENT)
}
