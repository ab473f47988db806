import { isSamePlayer } from '../runtime/table'
import { organiseSeries, type Series, type SeriesHost } from './series'
import type { MatchSetup } from './setup'
import type { MatchTable } from './table'

/** Follows the props of a match on this device. It starts another series only if they mean another. */
export function organiseMatches(table: MatchTable, host: SeriesHost) {
  let series: Series | undefined
  return {
    configure(setup: MatchSetup) {
      const before = table.setup()
      const goesOn = series && setup.identity === before.identity && isSamePlayer(setup, before)
      if (!goesOn) series?.stop()
      table.configure(setup)
      if (goesOn) series!.announce()
      else series = organiseSeries(table, host)
    },
    suspend() {
      series?.putAway()
      table.suspend()
    },
    announce: () => series?.announce(),
    chooseLevel: (level: number) => series?.chooseLevel(level),
  }
}
