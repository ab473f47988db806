import { expect, it } from 'vitest'
import { join, namesIn, NO_LIMITS, onEachStore, programForSuite, refused } from '../testing/suite.mjs'
import { findPeriod, periodAt } from './periods'

const HOUR_MS = 3_600_000
const at = (date) => new Date(date).getTime()

// Havana's clocks change over midnight, Santiago's at it, and Lord Howe's by half an hour.
it.each(['Europe/Berlin', 'America/Havana', 'America/Santiago', 'Australia/Lord_Howe'])(
  'goes through a year in %s with each date once, changing at its first moment',
  (timeZone) => {
    const { format } = new Intl.DateTimeFormat('sv', { timeZone })
    const names = new Set()
    for (let now = at('2026-01-01T12:00Z'); names.size < 366;) {
      const { name, endsAt } = periodAt({ period: 'day', timeZone }, now)
      expect([format(now), format(endsAt - 1)]).toEqual([name, name])
      expect(names).not.toContain(name)
      expect(endsAt - now).toBeLessThanOrEqual(25 * HOUR_MS)
      names.add(name)
      now = endsAt
    }
    expect([...names].at(-1)).toBe('2027-01-01')
  },
)

it('starts a week on Monday, and finds one by its name or by a date in it', () => {
  const calendar = { period: 'week', timeZone: 'Asia/Tokyo' }
  const week = { name: '2026-W53', endsAt: at('2027-01-03T15:00Z') }
  expect(periodAt(calendar, week.endsAt - 1)).toEqual(week)
  expect(periodAt(calendar, week.endsAt).name).toBe('2027-W01')
  for (const wanted of ['previous', '2026-w53', ' 2027-01-01']) {
    expect(findPeriod(calendar, wanted, week.endsAt)).toEqual(week)
  }
  for (const wanted of ['2026-W54', '2026-02-30', 'all']) expect(findPeriod(calendar, wanted, 0)).toBeNull()
})

onEachStore((store) => {
  const berlin = { mode: 'ultra', period: 'day', timeZone: 'Europe/Berlin' }
  const boards = { daily: berlin, once: { ...berlin, attempts: 1 } }
  const program = programForSuite(store, { config: { boards, limits: NO_LIMITS } })

  it.each([
    ['spring', '2026-03-27T23:30Z', [24, 23, 24]],
    ['autumn', '2026-10-23T22:30Z', [24, 25, 24]],
  ])('gives one seed a day over the change of time in %s', async (_, start, hoursByDay) => {
    const players = [await join(program), await join(program)]
    const hoursBySeed = new Map()
    for (let hour = 0; hour < hoursByDay.reduce((a, b) => a + b); hour++) {
      await program.setClock(at(start) + hour * HOUR_MS)
      const { seed } = await players[hour % 2].begin('daily')
      hoursBySeed.set(seed, (hoursBySeed.get(seed) ?? 0) + 1)
    }
    expect([...hoursBySeed.values()]).toEqual(hoursByDay)
  })

  it('ranks a run in the day of its issue until 15 minutes past midnight, and then keeps it unranked', async () => {
    await program.setClock('2026-11-10T22:55Z')
    const [early, late] = [await join(program, 'Early'), await join(program, 'Late')]
    const runs = [await early.begin('once'), await late.begin('once')]
    const { boards } = (await program.ask('GET', '/api/boards')).body
    expect(boards[1]).toMatchObject({ id: 'once', periodName: '2026-11-10', endsAt: '2026-11-10T23:00:00.000Z' })

    await program.setClock('2026-11-10T23:10Z')
    expect((await early.send(runs[0])).body.rank).toBe(1)
    expect(await early.table('once')).toMatchObject({ total: 0, player: { attemptsLeft: 1 } })
    expect(await early.table('once?period=previous')).toMatchObject({ final: false, you: { rank: 1 } })
    expect(await late.watch(runs[0].id)).toEqual(refused(403, 'replay-closed'))

    await program.setClock('2026-11-10T23:15Z')
    expect(await late.send(runs[1])).toMatchObject({ status: 200, body: { timeMs: 100, rank: null } })
    const yesterday = (await program.ask('GET', '/api/boards/once?period=2026-11-10')).body
    expect([namesIn(yesterday), yesterday.final, yesterday.replaysOpen]).toEqual([['Early'], true, true])
    for (const { id } of runs) expect((await program.ask('GET', `/api/runs/${id}/replay`)).status).toBe(200)
    expect((await late.begin('once')).seed).not.toBe(runs[1].seed)
  })
})
