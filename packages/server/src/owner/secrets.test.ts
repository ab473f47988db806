import { parse } from 'csv-parse/sync'
import { expect, it } from 'vitest'
import { OWNER_TOKEN, ownerAt, startReceiver, upgradedStore } from '../testing/contest.mjs'
import { join, NO_LIMITS, onEachStore, programForTest, refused, times } from '../testing/suite.mjs'

/** The server's own list, which it logs as it starts. */
function routesOf(program) {
  const entries = program
    .output()
    .split('\n')
    .filter((line) => line.includes('A route is served.'))
    .map((line) => JSON.parse(line))
  return entries.flatMap(({ method, route }) => [method].flat().map((method) => ({ method, route })))
}
const isOwners = ({ route }) => route.startsWith('/api/admin') || route === '/metrics'
const fill = (route, board, id) => route.replace(':board', board).replace(':id', id).replace(/^\*/, '/*')
const contact = { label: 'Email', consent: 'Only if you win.' }

onEachStore((store) => {
  it('refuses every route of the owner with no token, a wrong one and a player’s, and has none without its own', async () => {
    const env = await upgradedStore(store, { LOG_LEVEL: 'debug' })
    const program = await programForTest({ env })
    const player = await join(program)
    const routes = routesOf(program).filter(isOwners)
    expect(routes.length).toBeGreaterThan(25)
    for (const [index, { method, route }] of routes.entries()) {
      for (const token of [undefined, 'wrong', `${OWNER_TOKEN}x`, player.token]) {
        const headers = { 'x-forwarded-for': `192.0.2.${index}`, ...(token && { authorization: `Bearer ${token}` }) }
        const { status } = await fetch(program.url + fill(route, 'daily', player.id), { method, headers })
        expect(status, `${method} ${route}`).toBe(401)
      }
    }
    expect(await program.ask('GET', `/api/admin/status?token=${OWNER_TOKEN}`)).toEqual(refused(401, 'bad-token'))

    const guesses = await times(70, () => program.ask('GET', '/api/admin/status', { token: 'guess' }))
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(10)
    expect(await ownerAt(program).ask('GET', '/status')).toEqual(refused(429, 'too-many'))
    await program.kill()
    expect(program.output()).not.toContain(OWNER_TOKEN)

    const without = await programForTest({ env: { ...env, BLOCKS_ADMIN_TOKEN: '' } })
    expect(routesOf(without).filter(isOwners)).toEqual([])
  })

  it('shows no contact, unearned reward, held name or token in any public route, the log or the metrics', async () => {
    const receiver = await startReceiver()
    receiver.mood = 'failing'
    const env = await upgradedStore(store, { ...receiver.env, LOG_LEVEL: 'debug' })
    const program = await programForTest({ env, config: { limits: NO_LIMITS } })
    const owner = ownerAt(program)
    const rewards = [
      { score: 1, text: 'Earned prize', codes: ['WON-1', 'LEFT-2'] },
      { score: 987_654, text: 'Unearned prize', codes: ['TOP-3'] },
    ]
    await owner.post('/boards', { id: 'cafe', mode: 'ultra', contact, rewards })
    const winner = await join(program, 'Shithead')
    const { runId } = await winner.play('cafe')
    expect((await winner.ask('PUT', '/api/boards/cafe/contact', { contact: 'kim@example.com' })).status).toBe(204)
    for (const search of ['Shithead', 'kim@example.com', 'WON-1']) {
      expect((await owner.get(`/boards/cafe/table?search=${search}`)).rows).toMatchObject([{ runId }])
    }

    const seen = []
    // The many scripts are files of the build, and one stands for them all.
    const isScript = ({ route }) => route.endsWith('.js') && route !== '/blocks/blocks.js'
    const routes = routesOf(program).filter((route) => !isOwners(route) && !isScript(route))
    expect(routes.length).toBeGreaterThan(12)
    for (const { method, route } of routes) {
      for (const [board, id] of [
        ['cafe', runId],
        ['ultra', winner.id],
        ['none', 'none'],
      ]) {
        for (const token of [undefined, (await join(program)).token]) {
          const headers = token && { authorization: `Bearer ${token}` }
          const response = await fetch(program.url + fill(route, board, id), { method, headers })
          seen.push(JSON.stringify([...response.headers]), await response.text())
        }
      }
    }
    const metrics = (await program.ask('GET', '/metrics', { token: OWNER_TOKEN })).body
    expect(metrics).toContain('blocks_results_total{board="cafe",outcome="counted"} 1')
    expect(metrics).toContain('blocks_up{service="database"} 1')
    await program.stop()

    const everything = [...seen, metrics, program.output()].join('\n')
    expect(everything).toContain(`"runId":"${runId}"`)
    // The second name is one that 0.1.0 stored and showed.
    const secrets = [
      'kim@example',
      'prize',
      'WON-1',
      'LEFT-2',
      'TOP-3',
      ':987654',
      'Shithead',
      'Fuckface',
      winner.token.split('.')[1],
    ]
    const all = [...secrets, OWNER_TOKEN, ...Object.values(receiver.env)]
    expect(all.filter((secret) => everything.includes(secret))).toEqual([])
  })

  it('keeps markup, formulas and marks of direction as text, and lets no cell of the CSV be a formula', async () => {
    const program = await programForTest({ env: await upgradedStore(store) })
    const owner = ownerAt(program)
    for (const [index, text] of [
      '<img/src=x>&amp;',
      '=1+1',
      '@SUM(A1)',
      '+49(30)"1",2',
      '\u202eשלום\u200f',
    ].entries()) {
      const [id, asked] = [`text${index}`, { label: text, consent: text }]
      const code = `${text.replace(/["\p{Cf}]/gu, '')}${index}`
      await owner.post('/boards', {
        id,
        title: text,
        mode: 'ultra',
        contact: asked,
        rewards: [{ score: 1, text, codes: [code] }],
      })
      const player = await owner.siteUser(id, text)
      expect((await player.play(id)).reward).toEqual({ text, code })
      await player.ask('PUT', `/api/boards/${id}/contact`, { contact: text, consent: text })
      expect(await player.table(id)).toMatchObject({ board: { title: text, contact: asked }, you: { name: text } })
      expect((await owner.get(`/boards/${id}/table`)).rows).toMatchObject([
        { player: { name: text }, contact: { contact: text } },
      ])

      const [row] = parse(await owner.get(`/boards/${id}.csv`), { columns: true, bom: true })
      const [cell, codes] = [text, code].map((value) => (/^[=@+]/.test(value) ? `'${value}` : value))
      expect(row).toMatchObject({ name: cell, contact: cell, consent: cell, rewards: cell, codes })
    }
  })
})
