import { expect, it } from 'vitest'
import { version } from '../../../../package.json'
import { ownerAt, upgradedStore } from '../testing/contest.mjs'
import { botGame } from '../testing/games.mjs'
import { runCommand } from '../testing/program.mjs'
import { query } from '../testing/stores.mjs'
import { join, namesIn, NO_LIMITS, onEachStore, programForSuite, programForTest, refused } from '../testing/suite.mjs'
import { visit } from '../testing/visitor.mjs'

const soon = (read) => expect.poll(read, { timeout: 30_000 })
const contact = { label: 'Email', consent: 'Only if you win.' }

it('says its version', async () => expect((await runCommand({}, ['--version'])).stdout).toBe(`${version}\n`))

onEachStore((store) => {
  let env
  const program = programForSuite(
    { fresh: async () => (env = await upgradedStore(store)) },
    { config: { limits: NO_LIMITS } },
  )
  const owner = ownerAt(program)
  const make = (id, more) => owner.post('/boards', { id, mode: 'ultra', period: 'month', ...more })
  const shown = async (board) => namesIn((await program.ask('GET', `/api/boards/${board}`)).body)
  const held = async () => (await owner.get('/players?show=held')).players.map(({ name }) => name)

  it('makes a board that every process has, and warns before a change that starts a new table', async () => {
    const other = await programForTest({ env, config: { online: false } })
    const definition = {
      title: 'Brew Week',
      mode: 'classic',
      options: { startLevel: 19, timeLimitMs: 90_000 },
      period: 'month',
    }
    expect(await owner.post('/boards', { id: 'brew', ...definition })).toMatchObject({
      source: 'owner',
      state: 'open',
      definition,
    })
    const player = await join(other)
    await player.play('brew')
    const open = await player.begin('brew')

    for (const change of [{ options: {} }, { period: 'day' }, { timeZone: 'Asia/Tokyo' }, { seeds: 'each' }]) {
      expect(await owner.ask('PUT', '/boards/brew', { ...definition, ...change })).toEqual(
        refused(409, 'new-table', /with 1 player,/),
      )
    }
    expect((await owner.put('/boards/brew?newTable=true', { ...definition, options: {} })).players).toBe(0)
    await soon(async () => (await player.table('brew')).total).toBe(0)
    expect((await player.send(open)).body.reason).toBe('board-changed')
    expect((await owner.put('/boards/brew', { ...definition, title: 'Again' })).players).toBe(1)

    for (const id of ['brew', 'daily'])
      expect(await owner.ask('POST', '/boards', { id, mode: 'ultra' })).toEqual(refused(409, 'board-exists'))
    for (const method of ['PUT', 'DELETE'])
      expect(await owner.ask(method, '/boards/daily', definition)).toEqual(refused(409, 'board-in-file'))
    const unclear = { ...definition, rewards: [{ score: 1, text: 'A', codes: 'A1,5\nA2,5' }] }
    expect(await owner.ask('PUT', '/boards/brew', unclear)).toEqual(
      refused(400, 'bad-request', /^rewards\.0\.codes: line 1/),
    )
    expect(await owner.post('/codes', { text: 'Code\r\nA1\r\n\r\nA2\r\nA1' })).toEqual({
      codes: ['A1', 'A2'],
      repeats: 1,
      header: 'Code',
    })
    await owner.remove('/boards/brew')
    await soon(() => player.issue('brew')).toEqual(refused(404, 'no-such-board'))
  })

  it('shows others a made-up name for a flagged one, in rooms too, until it is allowed; and undoes each decision', async () => {
    await make('names')
    const player = await join(program, 'Dick Jones')
    await player.play('names')
    const [madeUp] = await shown('names')
    expect(madeUp).toMatch(/^\w+ \w+ \d\d$/)
    expect(await player.table('names')).toMatchObject({ you: { name: 'Dick Jones' }, player: { shownAs: madeUp } })
    await soon(held).toEqual(['Fuckface', 'Dick Jones'])
    const inRoom = async (name) => (await visit(program, { name, room: `${Math.random()}` })).members('name')[0]
    expect([await inRoom('Kim'), await inRoom('Dick Jones')]).toEqual(['Kim', expect.not.stringContaining('Dick')])

    const decide = (nameState, more) => owner.put(`/players/${player.id}/name`, { nameState, ...more })
    for (const [nameState, expected] of [
      ['renamed', 'Richard'],
      ['hidden', madeUp],
      ['held', madeUp],
      ['allowed', 'Dick Jones'],
    ]) {
      expect(await decide(nameState, { shownAs: 'Richard' })).toMatchObject({ nameState, shownAs: expected })
      expect(await shown('names')).toEqual([expected])
    }
    await soon(() => inRoom('Dick Jones')).toBe('Dick Jones')

    const takeName = (name) => player.ask('PATCH', '/api/players/me', { name })
    await takeName('Shithead')
    expect(await shown('names')).toEqual([madeUp])
    const stale = { nameState: 'allowed', name: 'Dick Jones' }
    expect(await owner.ask('PUT', `/players/${player.id}/name`, stale)).toEqual(refused(409, 'name-changed'))
    await decide('hidden')
    await takeName('On no list')
    expect([await shown('names'), await held()]).toEqual([[madeUp], ['Fuckface', 'On no list']])
    expect((await decide('shown')).shownAs).toBe('On no list')
  })

  it('holds the owner’s words, or every name, from the moment that they say so', async () => {
    await make('words')
    await (await join(program, 'Acme Cola fan')).play('words')
    await (await owner.siteUser('kim', 'Kim')).play('words', 1)
    expect((await owner.put('/names', { words: ' ACME cola\r\n\r\nrival, rival', holdAll: false })).words).toEqual([
      'acme cola',
      'rival',
    ])
    expect(await shown('words')).toEqual([expect.not.stringContaining('Acme'), 'Kim'])
    await soon(held).toContain('Acme Cola fan')
    await owner.put('/names', { words: [], holdAll: true })
    expect([await shown('words'), await held()]).toEqual([
      expect.not.arrayContaining(['Kim']),
      expect.arrayContaining(['Kim']),
    ])
    await owner.put('/names', { words: [], holdAll: false })
    expect(await shown('words')).toEqual(['Acme Cola fan', 'Kim'])
  })

  it('holds a name that is hidden for one player when another takes it', async () => {
    await make('again')
    const [first, renaming] = [await join(program, 'Acme stinks'), await join(program, 'Polite')]
    await owner.put(`/players/${first.id}/name`, { nameState: 'hidden' })
    await renaming.ask('PATCH', '/api/players/me', { name: 'Acme stinks' })
    for (const player of [renaming, await join(program, 'Acme stinks'), await owner.siteUser('rude', 'Acme stinks')]) {
      await player.play('again')
    }
    expect(await shown('again')).toEqual(Array(3).fill(expect.stringMatching(/^\w+ \w+ \d\d$/)))
    expect((await held()).filter((name) => name === 'Acme stinks')).toHaveLength(3)
  })

  it('lists the id of a deleted board that was played, so that a new one does not inherit its table', async () => {
    await Promise.all([make('played'), make('unplayed')])
    await (await join(program)).play('played')
    for (const id of ['played', 'unplayed']) await owner.remove(`/boards/${id}`)
    const { usedIds } = await owner.get('/boards')
    expect(['played', 'unplayed', 'daily'].filter((id) => usedIds.includes(id))).toEqual(['played', 'daily'])
  })

  it('keeps a contact with its consent for the owner, until the player goes or the owner says so', async () => {
    await make('ask', { contact })
    const players = [await join(program), await join(program), await join(program), await join(program)]
    const leave = (player, more) =>
      player.ask('PUT', '/api/boards/ask/contact', { contact: ' kim@example.com\n', ...more })
    expect(await leave(players[0])).toEqual(refused(409, 'no-result'))
    for (const player of players) await player.play('ask').then(() => leave(player, { consent: contact.consent }))
    expect(await leave(players[0], { consent: 'Other words' })).toEqual(refused(409, 'consent-changed'))
    expect(await leave(players[0], { contact: ' ' })).toEqual(refused(400, 'bad-request', /^contact/))
    expect((await players[0].table('ask')).player.hasContact).toBe(true)
    const kept = { board: 'ask', contact: 'kim@example.com', consent: contact.consent, givenAt: expect.any(String) }
    expect((await owner.get(`/players/${players[0].id}`)).contacts).toEqual([kept])

    const erasings = [
      () => players[0].ask('DELETE', '/api/players/me'),
      () => players[1].ask('DELETE', '/api/boards/ask/contact'),
      () => owner.remove(`/players/${players[2].id}/contacts`),
      () => owner.remove('/boards/ask/contacts'),
    ]
    for (const [index, erase] of erasings.entries()) {
      await erase()
      expect(await query(env, 'select * from contacts')).toHaveLength(3 - index)
    }
  })

  it('pages, searches and exports a table, with true ranks', async () => {
    await make('find')
    const names = ['Joachim', 'ÉMILE', 'Kim', '100%', 'Kimberly']
    const runs = []
    for (const [index, name] of names.entries()) runs.push(await (await join(program, name)).play('find', index))
    const ranks = async (more) =>
      (await owner.get(`/boards/find/table?${new URLSearchParams(more)}`)).rows.map(({ rank }) => rank)
    expect(await ranks({ offset: 1, limit: 2 })).toEqual([2, 3])
    const found = {
      ' KIM ': [3, 5],
      im: [1, 3, 5],
      emile: [2],
      '%': [4],
      _: [],
      nobody: [],
      Waiting: [],
      [runs[4].runId]: [5],
    }
    for (const [search, expected] of Object.entries(found)) expect(await ranks({ search }), search).toEqual(expected)
    expect(await ranks({ search: 'im', offset: 2 })).toEqual([5])
    expect((await owner.get('/boards/find.csv?limit=2')).trim().split('\r\n')).toHaveLength(3)
  })

  it('marks the bot’s run and leaves it in the table, shows it in an open period, and undoes a removal and a ban', async () => {
    await make('look')
    const player = await join(program, 'Quick')
    const run = await player.begin('look')
    await program.skip(20_000)
    const replay = botGame(run, 400, 30)
    await player.send(run, replay)
    const listed = async (show) => (await owner.get(`/runs?show=${show}&board=look`)).runs
    await soon(() => listed('marked')).toMatchObject([{ runId: run.id, marks: ['bot', 'timing'], removed: false }])
    expect([await shown('look'), (await owner.get(`/runs/${run.id}`)).replay]).toEqual([['Quick'], replay])
    await owner.put(`/runs/${run.id}/cleared`)
    expect(await listed('marked')).toEqual([])
    await owner.remove(`/runs/${run.id}/cleared`)

    await owner.remove(`/runs/${run.id}`)
    expect([await shown('look'), await listed('removed')]).toMatchObject([[], [{ runId: run.id }]])
    expect(await player.watch(run.id)).toEqual(refused(404, 'no-such-run'))
    await owner.put(`/bans/${player.id}`)
    await owner.post(`/runs/${run.id}/restore`)
    expect(await shown('look')).toEqual([])
    expect((await owner.get('/players?show=banned')).players.map(({ name }) => name).sort()).toEqual([
      'Banned',
      'Quick',
    ])
    await owner.remove(`/bans/${player.id}`)
    expect([await shown('look'), (await listed('marked')).length]).toEqual([['Quick'], 1])
  })

  it('says what is wrong while the database or Redis is away', async () => {
    expect(await owner.get('/status')).toMatchObject({ version, problems: [], webhooks: null })
    const kinds = async () => (await owner.get('/status')).problems.map(({ kind }) => kind)
    const bringBack = await store.takeAway(env)
    await store.redis?.stop()
    await soon(kinds).toEqual(store.redis ? ['database', 'redis'] : ['database'])
    await Promise.all([bringBack(), store.redis?.start()])
    await soon(kinds).toEqual([])
  })
})
