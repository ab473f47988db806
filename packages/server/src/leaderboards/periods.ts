import { DateTime } from 'luxon'
import type { Board } from '../config/boards'
import { midnightOf } from '../config/midnight'

/** A day, a week from Monday, a month, or all time. */
export interface Period {
  /** Such as `2026-03-29`, `2026-W13`, `2026-03` or `all`. Names sort in the order of time. */
  readonly name: string
  readonly endsAt: number | null
}

type Calendar = Pick<Board, 'period' | 'timeZone' | 'opensAt' | 'closesAt'>

const ALL_TIME: Period = { name: 'all', endsAt: null }
const FORMATS = { day: 'yyyy-MM-dd', week: "kkkk-'W'WW", month: 'yyyy-MM' }
const UTC = { zone: 'utc', locale: 'en' }

/** The calendar's sums are done on dates in UTC, where every day has one midnight, and the zone is applied last. */
function periodOn(date: DateTime, unit: keyof typeof FORMATS, zone: string): Period {
  return { name: date.toFormat(FORMATS[unit]), endsAt: midnightOf(date.startOf(unit).plus({ [unit]: 1 }), zone) }
}

export function dateAt(now: number, zone: string): DateTime {
  const { year, month, day } = DateTime.fromMillis(now, { zone })
  return DateTime.fromObject({ year, month, day }, UTC)
}

export function stateAt({ opensAt, closesAt }: Calendar, now: number) {
  if (now < (opensAt ?? -Infinity)) return 'upcoming'
  return now < (closesAt ?? Infinity) ? 'open' : 'ended'
}

/** The moment of a board's life that is nearest to `now`. */
export const withinLife = ({ opensAt, closesAt }: Calendar, now: number) =>
  Math.min(Math.max(now, opensAt ?? -Infinity), (closesAt ?? Infinity) - 1)

/** The answer for the present is asked for by every request, and a zone's rules are slow to look up. */
const latest = new WeakMap<Calendar, { from: number; period: Period }>()

/** The present period. Before a board opens that is its first, and after it has closed its last. */
export function periodAt(calendar: Calendar, time: number): Period {
  if (calendar.period === 'all') return ALL_TIME
  const now = withinLife(calendar, time)
  const known = latest.get(calendar)
  if (known && now >= known.from && now < known.period.endsAt!) return known.period
  const period = periodOn(dateAt(now, calendar.timeZone), calendar.period, calendar.timeZone)
  latest.set(calendar, { from: now, period })
  return period
}

/** Takes `current`, `previous`, a period's name, or any date in it. Null if the board has no such period. */
export function findPeriod(calendar: Calendar, wanted: string, now: number): Period | null {
  const { period: unit, timeZone } = calendar
  const name = wanted.trim().toLowerCase() || 'current'
  if (name === 'current') return periodAt(calendar, now)
  if (unit === 'all') return name === 'all' ? ALL_TIME : null
  if (name === 'previous')
    return periodOn(dateAt(withinLife(calendar, now), timeZone).minus({ [unit]: 1 }), unit, timeZone)
  const date = [FORMATS.day, FORMATS[unit]]
    .map((format) => DateTime.fromFormat(name.toUpperCase(), format, UTC))
    .find(({ isValid }) => isValid)
  return date ? periodOn(date, unit, timeZone) : null
}
