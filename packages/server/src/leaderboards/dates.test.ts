import { expect, it } from 'vitest'
import { ownerAt, upgradedStore } from '../testing/contest.mjs'
import { join, NO_LIMITS, onEachStore, programForSuite, refused } from '../testing/suite.mjs'

onEachStore((store) => {
  const program = programForSuite({ fresh: () => upgradedStore(store) }, { config: { limits: NO_LIMITS } })
  const owner = ownerAt(program)
  const make = (id, more) => owner.post('/boards', { id, mode: 'ultra', ...more })
  // The clock runs on from where it is set, so "before" leaves a slow machine some time.
  const justBefore = (date) => program.setClock(Date.parse(date) - 20_000)

  it.each([
    [
      'spring',
      'all',
      'Europe/Berlin',
      '2027-03-22',
      '2027-03-28',
      '2027-03-21T23:00:00.000Z',
      '2027-03-28T22:00:00.000Z',
    ],
    [
      'autumn',
      'day',
      'Europe/Berlin',
      '2027-10-25',
      '2027-10-31',
      '2027-10-24T22:00:00.000Z',
      '2027-10-31T23:00:00.000Z',
    ],
    [
      'no-midnight',
      'week',
      'America/Havana',
      '2027-03-14',
      '2027-03-17',
      '2027-03-14T05:00:00.000Z',
      '2027-03-18T04:00:00.000Z',
    ],
    [
      'two-midnights',
      'month',
      'America/Havana',
      '2027-10-30',
      '2027-11-06',
      '2027-10-30T04:00:00.000Z',
      '2027-11-07T04:00:00.000Z',
    ],
  ])(
    'opens and closes on time in its zone, and its last table stays: %s',
    async (id, period, timeZone, starts, ends, opensAt, closesAt) => {
      await make(id, { period, timeZone, starts, ends })
      const [player, slow] = [await join(program), await join(program)]
      await justBefore(opensAt)
      expect(await player.issue(id)).toEqual(refused(409, 'not-open', new RegExp(`opens on ${starts}`)))
      expect((await player.table(id)).board).toMatchObject({ state: 'upcoming', opensAt, closesAt })
      await program.setClock(opensAt)
      expect((await player.issue(id)).status).toBe(201)

      await justBefore(closesAt)
      const [run, late] = [await player.begin(id), await slow.begin(id)]
      expect(run.endsAt).toBe(closesAt)
      await program.setClock(closesAt)
      expect(await player.issue(id)).toEqual(refused(409, 'not-open', new RegExp(ends)))
      await justBefore(run.expiresAt)
      expect((await player.send(run)).body.rank).toBe(1)
      expect(await player.table(id)).toMatchObject({ final: false, board: { state: 'ended' } })
      await program.setClock(Date.parse(closesAt) + 15 * 60_000)
      expect((await slow.send(late)).body).toMatchObject({ counted: false, reason: 'late' })
      await program.skip(400 * 86_400_000)
      expect(await player.table(id)).toMatchObject({ final: true, replaysOpen: true, total: 1, you: { rank: 1 } })
      const { days } = await owner.get(`/boards/${id}/plays`)
      expect([days[0], days.at(-1)]).toEqual([
        { day: starts, plays: 0 },
        { day: ends, plays: 1 },
      ])
    },
  )

  it('keeps a table for each month, and deals as a board’s seeds say', async () => {
    await program.setClock('2028-02-29T12:00Z')
    await Promise.all([
      make('month', { period: 'month' }),
      make('each', { period: 'day', seeds: 'each' }),
      make('one', { seeds: 'shared' }),
    ])
    const player = await join(program)
    const seedsOf = async (id) => new Set([(await player.begin(id)).seed, (await player.begin(id)).seed]).size
    expect([await seedsOf('month'), await seedsOf('each'), await seedsOf('one')]).toEqual([1, 2, 1])
    expect((await player.play('month')).periodName).toBe('2028-02')
    await program.setClock('2028-03-01T00:00Z')
    const totals = ['', 'previous', '2028-02', '2028-02-11'].map(
      async (period) => (await player.table(`month?period=${period}`)).total,
    )
    expect(await Promise.all(totals)).toEqual([0, 1, 1, 1])
  })

  it('counts the days in a row that a player has played, and the plays of each day', async () => {
    await make('streak', { period: 'day', timeZone: 'Asia/Kathmandu' })
    const player = await join(program)
    const streaks = []
    for (const [day, plays] of [1, 0, 2, 1, 1, 0, 0].entries()) {
      // The first moment of the next day in Kathmandu.
      await program.setClock(`2029-01-0${day + 1}T18:15Z`)
      for (let count = 0; count < plays; count++) await player.play('streak')
      streaks.push((await player.table('streak')).player.streak)
    }
    expect(streaks).toEqual([1, 1, 1, 2, 3, 3, 0])
    const { days } = await owner.get('/boards/streak/plays')
    expect([days[0].day, days.map(({ plays }) => plays)]).toEqual(['2029-01-02', [1, 0, 2, 1, 1, 0, 0]])
  })
})
