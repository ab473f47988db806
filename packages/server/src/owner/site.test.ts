import { beforeAll, expect, it } from 'vitest'
import { shortGame } from '../testing/games.mjs'
import {
  boardsNamed,
  join,
  namesIn,
  NO_LIMITS,
  onEachStore,
  playerAt,
  programForSuite,
  programForTest,
  refused,
} from '../testing/suite.mjs'

const token = 'a long admin token'
const boards = {
  ...boardsNamed('removal ban names', { mode: 'ultra', period: 'week' }),
  once: { mode: 'ultra', period: 'week', attempts: 1 },
}

onEachStore((store) => {
  const program = programForSuite(store, { env: { BLOCKS_ADMIN_TOKEN: token }, config: { boards, limits: NO_LIMITS } })
  const admin = (method, path, body) => program.ask(method, `/api/admin${path}`, { token, body })
  const siteUser = async (userId, name = 'User') =>
    playerAt(program, (await admin('POST', '/players', { userId, name })).body)
  beforeAll(() => program.setClock('2026-03-02T08:00Z'))

  it('needs the admin token', async () => {
    const player = await join(program)
    expect(await player.ask('PUT', `/api/admin/bans/${player.id}`)).toEqual(refused(401, 'bad-token'))
    expect(await program.ask('GET', '/api/admin/boards/names.csv')).toEqual(refused(401, 'bad-token'))
  })

  it('removes a run, and the player’s next best takes its place', async () => {
    const [a, b] = [await join(program, 'A'), await join(program, 'B')]
    const [next, best] = [await a.play('removal', 4), await a.play('removal')]
    await b.play('removal', 2)
    expect((await admin('DELETE', `/runs/${best.runId}`)).status).toBe(204)
    expect(await a.table('removal')).toMatchObject({ total: 2, you: { rank: 2, runId: next.runId } })
    await admin('DELETE', `/runs/${next.runId}`)
    expect(await a.table('removal')).toMatchObject({ total: 1, you: null })
    expect(await admin('DELETE', `/runs/${next.runId}`)).toEqual(refused(404, 'no-such-run'))
  })

  it('takes a banned player out of the tables, and puts them back when the ban is lifted', async () => {
    const [a, b] = [await join(program, 'A'), await join(program, 'B')]
    await a.play('ban')
    await b.play('ban', 1)
    const open = await a.begin('ban')
    expect((await admin('PUT', `/bans/${a.id}`)).status).toBe(204)
    expect(await b.table('ban')).toMatchObject({ total: 1, you: { rank: 1 } })
    expect([(await a.table('ban')).player.banned, (await b.table('ban')).player.banned]).toEqual([true, false])
    expect(await a.issue('ban')).toEqual(refused(403, 'banned'))
    expect(await a.send(open)).toEqual(refused(403, 'banned'))
    await admin('DELETE', `/bans/${a.id}`)
    expect(namesIn(await b.table('ban'))).toEqual(['A', 'B'])
    expect(await admin('PUT', `/bans/${'0'.repeat(24)}`)).toEqual(refused(404, 'no-such-player'))
  })

  it('starts every token with its player’s id, and takes none by the id alone', async () => {
    const [guest, first, second] = [await join(program), await siteUser('tokens'), await siteUser('tokens')]
    expect([guest, first, second].map(({ token }) => token.split('.')[0])).toEqual([guest.id, first.id, first.id])
    const mixed = playerAt(program, { token: guest.token.replace(guest.id, first.id) })
    expect(await mixed.issue('once')).toEqual(refused(401, 'bad-token'))
  })

  it('makes one player of a site’s user, whose attempt and ban outlive their removal', async () => {
    const [phone, desktop] = [await siteUser(42, 'Old'), await siteUser('42', 'New')]
    await phone.play('once')
    expect((await desktop.table('once')).you.name).toBe('New')
    expect(await desktop.issue('once')).toEqual(refused(409, 'no-attempts-left'))

    await phone.ask('DELETE', '/api/players/me')
    expect(await desktop.issue('once')).toEqual(refused(401, 'bad-token'))
    const back = await siteUser(42)
    expect((await back.table('once')).total).toBe(0)
    expect(await back.issue('once')).toEqual(refused(409, 'no-attempts-left'))

    await admin('PUT', `/bans/${back.id}`)
    await back.ask('DELETE', '/api/players/me')
    expect(await (await siteUser(42)).issue('ban')).toEqual(refused(403, 'banned'))
  })

  it('keeps names as text, in the table and in the CSV, where none is a formula', async () => {
    const cells = {
      '<b>x</b> &amp;': '"<b>x</b> &amp;"',
      '=1+1': `"'=1+1"`,
      '@SUM(A1)': `"'@SUM(A1)"`,
      '+1': `"'+1"`,
      '-1': `"'-1"`,
      '＝1': `"'＝1"`,
      'a,"b"': '"a,""b"""',
      ['👩‍👩‍👧‍👦'.repeat(24)]: `"${'👩‍👩‍👧‍👦'.repeat(24)}"`,
      '\u202eשלום\u200f': '"\u202eשלום\u200f"',
      "'); --": `"'); --"`,
    }
    for (const [index, name] of Object.keys(cells).entries()) await (await join(program, name)).play('names', index)
    const { body: table } = await program.ask('GET', '/api/boards/names')
    expect(namesIn(table)).toEqual(Object.keys(cells))

    const [heading, ...rows] = (await admin('GET', '/boards/names.csv')).body.trimEnd().split('\r\n')
    expect(heading).toBe(
      'rank,name,score,lines,timeMs,finishedAt,runId,playerId,shownAs,contact,consent,consentAt,rewards,codes,marks',
    )
    expect(rows.map((row) => row.split(',"2026-')[0])).toEqual(
      table.entries.map(({ rank, name, score }) => `${rank},${cells[name]},${score},0,100`),
    )
    expect((await admin('GET', '/boards/names.csv?period=previous')).body).toBe(`${heading}\r\n`)
  })

  it('opens a replay of a shared seed, with guests off, only to those who can no longer play it', async () => {
    const env = { ...(await store.fresh()), BLOCKS_ADMIN_TOKEN: token }
    const config = { guests: false, boards: { ...boards, ultra: { mode: 'ultra' } } }
    const program = await programForTest({ env, config, now: '2026-03-02T08:00Z' })
    const admit = async (userId) =>
      playerAt(program, (await program.ask('POST', '/api/admin/players', { token, body: { userId, name: 'A' } })).body)
    const [first, second] = [await admit(1), await admit(2)]
    const { runId } = await first.play('once')
    const closed = refused(403, 'replay-closed')
    expect(await program.ask('GET', `/api/runs/${runId}/replay`)).toEqual(closed)
    expect(await second.watch(runId)).toEqual(closed)
    const run = await second.begin('once')
    expect(await second.watch(runId)).toEqual(closed)
    expect((await second.table('once')).replaysOpen).toBe(false)
    expect(await first.watch(run.id)).toEqual(refused(404, 'no-replay'))
    await second.send(run)
    expect((await second.watch(runId)).body.replay).toBe(shortGame(run))
    expect((await second.table('once')).replaysOpen).toBe(true)

    expect(await second.watch((await first.play('ban')).runId)).toEqual(closed)
    expect((await program.ask('GET', `/api/runs/${(await first.play('ultra')).runId}/replay`)).status).toBe(200)
  })

  it('lets only the site’s users play with guests off, and has no admin routes without the token', async () => {
    const env = await store.fresh()
    const open = await programForTest({ env })
    const guest = await join(open)
    expect(await open.ask('POST', '/api/admin/players', { token })).toEqual(refused(404, 'not-found'))

    const closed = await programForTest({ env: { ...env, BLOCKS_ADMIN_TOKEN: token }, config: { guests: false } })
    expect(await closed.ask('POST', '/api/players', { body: { name: 'A' } })).toEqual(refused(403, 'no-guests'))
    expect(await guest.on(closed).table('daily')).toMatchObject({ guests: false, player: { kind: 'guest' } })
    expect(await guest.on(closed).issue('daily')).toEqual(refused(403, 'no-guests'))
    const { body } = await closed.ask('POST', '/api/admin/players', { token, body: { userId: 'a', name: 'A' } })
    expect((await playerAt(closed, body).play('daily')).rank).toBe(1)
  })
})
