import { DateTime } from 'luxon'

/** The first moment of a date in a zone. Where the clocks go back over midnight there are two, and it is the first. */
export function midnightOf({ year, month, day }: DateTime, zone: string): number {
  return Math.min(...DateTime.fromObject({ year, month, day }, { zone }).getPossibleOffsets().map(Number))
}
