import { expect, it } from 'vitest'
import { shortGame } from '../testing/games.mjs'
import { join, onEachStore, programForTest, refused, times } from '../testing/suite.mjs'

const countOf = (answers, wanted) => answers.filter(({ status }) => status === wanted).length

onEachStore((store) => {
  it('lets 500 new players behind one address all play, at the default limits', { timeout: 180_000 }, async () => {
    const program = await programForTest({ env: await store.fresh() })
    for (let batch = 0; batch < 20; batch++) {
      await times(25, async () => {
        expect((await program.ask('GET', '/api/boards/daily')).status).toBe(200)
        const player = await join(program)
        const run = await player.begin('daily')
        expect((await player.send(run, shortGame(run))).status).toBe(200)
      })
    }
    expect((await program.ask('GET', '/api/boards/daily')).body.total).toBe(500)
  })

  it('counts a player’s requests against that player, and wrong tokens against the address', async () => {
    const program = await programForTest({ env: await store.fresh(), config: { limits: { requestsPerMinute: 20 } } })
    const [keen, other] = [await join(program), await join(program)]
    expect(countOf(await times(30, () => keen.ask('GET', '/api/boards/daily')), 200)).toBe(20)
    expect(await keen.issue('daily')).toEqual(refused(429, 'too-many', /this player/))
    const guesses = await times(30, (index) => program.ask('GET', '/api/boards/daily', { token: `wrong ${index}` }))
    expect([countOf(guesses, 401), countOf(guesses, 429)]).toEqual([18, 12])
    expect((await other.play('daily')).rank).toBe(1)
  })
})

// Addresses kept for documentation. They are only ever the text of a header.
const forwarded = (chain) => ({ 'x-forwarded-for': chain })

it.each([
  ['a count of hops', '2', (visitor, claimed) => forwarded(`${claimed}, ${visitor}, 198.51.100.7`)],
  ['a header', 'CF-Connecting-IP', (visitor, claimed) => ({ 'cf-connecting-ip': visitor, ...forwarded(claimed) })],
  [
    'ranges',
    'loopback, 198.51.100.0/24',
    (visitor, claimed) => forwarded(`${claimed}, ${visitor}:51, 198.51.100.7:80`),
  ],
  ['nothing, with ports', '', (visitor, claimed) => forwarded(`${claimed}, [::ffff:${visitor}]:4711`)],
])('tells visitors apart behind proxies that are declared by %s', async (_, BLOCKS_PROXY, headersOf) => {
  const proxies = BLOCKS_PROXY ? [] : undefined
  const program = await programForTest({ env: { BLOCKS_PROXY }, config: { proxies, limits: { requestsPerMinute: 3 } } })
  for (const visitor of ['203.0.113.1', '203.0.113.2']) {
    const answers = await times(5, (index) =>
      program.ask('GET', '/api/boards', { headers: headersOf(visitor, `192.0.2.${index}`) }),
    )
    expect(countOf(answers, 200)).toBe(3)
  }
  expect(program.output()).not.toContain('BLOCKS_PROXY')
})

it('logs a proxy that is not declared, once', async () => {
  const program = await programForTest({ config: { proxies: [] } })
  await times(3, () => program.ask('GET', '/api/boards', { headers: forwarded('203.0.113.1') }))
  await program.stop()
  expect(
    program
      .output()
      .split('\n')
      .filter((line) => line.includes('BLOCKS_PROXY')),
  ).toHaveLength(1)
})
