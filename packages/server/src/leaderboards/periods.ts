import { DateTime } from 'luxon'
import type { Board } from '../config/boards'

/** A day, a week from Monday, or all time. */
export interface Period {
  /** Such as `2026-03-29`, `2026-W13` or `all`. Names sort in the order of time. */
  readonly name: string
  readonly endsAt: number | null
}

type Calendar = Pick<Board, 'period' | 'timeZone'>

const ALL_TIME: Period = { name: 'all', endsAt: null }
const FORMATS = { day: 'yyyy-MM-dd', week: "kkkk-'W'WW" }
const UTC = { zone: 'utc', locale: 'en' }

/** The calendar's sums are done on dates in UTC, where every day has one midnight, and the zone is applied last. */
function periodOn(date: DateTime, unit: 'day' | 'week', zone: string): Period {
  const { year, month, day } = date.startOf(unit).plus({ [unit]: 1 })
  // Where the clocks go back over midnight there are two, and the new day starts at the first.
  const midnights = DateTime.fromObject({ year, month, day }, { zone }).getPossibleOffsets()
  return { name: date.toFormat(FORMATS[unit]), endsAt: Math.min(...midnights.map(Number)) }
}

function dateAt(now: number, zone: string): DateTime {
  const { year, month, day } = DateTime.fromMillis(now, { zone })
  return DateTime.fromObject({ year, month, day }, UTC)
}

/** The answer for the present is asked for by every request, and a zone's rules are slow to look up. */
const latest = new WeakMap<Calendar, { from: number; period: Period }>()

export function periodAt(calendar: Calendar, now: number): Period {
  if (calendar.period === 'all') return ALL_TIME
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
  if (name === 'previous') return periodOn(dateAt(now, timeZone).minus({ [unit]: 1 }), unit, timeZone)
  const date = [FORMATS.day, FORMATS[unit]]
    .map((format) => DateTime.fromFormat(name.toUpperCase(), format, UTC))
    .find(({ isValid }) => isValid)
  return date ? periodOn(date, unit, timeZone) : null
}
