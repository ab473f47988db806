import { presets } from '@blocks/core'
import { beforeAll, expect, it } from 'vitest'
import { botGame, dearestGame, record, shortGame } from '../testing/games.mjs'
import { boardsNamed, join, namesIn, NO_LIMITS, onEachStore, programForSuite, refused } from '../testing/suite.mjs'

const boards = {
  ...boardsNamed('best pages twice gone', { mode: 'ultra', period: 'week' }),
  ...boardsNamed('once quit', { mode: 'ultra', period: 'week', attempts: 1 }),
  ultra: { mode: 'ultra' },
  race: { rules: { ...presets.sprint(), goalLines: 2 } },
  wide: { mode: 'zen', options: { width: 24 } },
}

onEachStore((store) => {
  const program = programForSuite(store, { config: { boards, limits: NO_LIMITS } })
  beforeAll(() => program.setClock('2026-03-02T08:00Z'))

  it('lists each player’s best, and the earlier of two that are equal', async () => {
    const [a, b, c] = [await join(program, 'A'), await join(program, 'B'), await join(program, 'C')]
    expect(await a.table('best')).toMatchObject({ total: 0, entries: [], you: null })
    expect((await a.play('best', 5)).rank).toBe(1)
    const top = await b.play('best', 2)
    expect(top).toMatchObject({ lines: 0, timeMs: 100, rank: 1 })
    expect((await c.play('best', 2)).rank).toBe(2)
    expect(await b.play('best', 9)).toMatchObject({ score: top.score - 7, rank: 1 })
    expect((await b.play('best', 2)).rank).toBe(1)

    const table = await a.table('best')
    expect(namesIn(table)).toEqual(['B', 'C', 'A'])
    expect(table.entries[0]).toEqual({ rank: 1, name: 'B', score: top.score, lines: 0, timeMs: 100, runId: top.runId })
    expect(table).toMatchObject({ total: 3, you: { rank: 3, name: 'A', score: top.score - 3 } })
    expect((await a.play('best', 0)).rank).toBe(1)
    expect(await a.table('best')).toMatchObject({ total: 3, you: { rank: 1 } })
  })

  it('gives any page of a table', async () => {
    for (const [index, less] of [4, 0, 4, 2, 4, 1].entries())
      await (await join(program, `#${index}`)).play('pages', less)
    const page = async (query) => (await program.ask('GET', `/api/boards/pages?${query}`)).body
    const order = ['#1', '#5', '#3', '#0', '#2', '#4']
    for (let offset = 0; offset <= 7; offset++) {
      expect(namesIn(await page(`limit=2&offset=${offset}`))).toEqual(order.slice(offset, offset + 2))
    }
    expect((await page('offset=4')).entries.map(({ rank }) => rank)).toEqual([5, 6])
    expect(namesIn(await page('limit=&offset=&period='))).toEqual(order)
    expect(await page('')).not.toHaveProperty('you')
    for (const query of ['limit=-1', 'offset=x', 'period=soon']) {
      expect(await program.ask('GET', `/api/boards/pages?${query}`)).toEqual(
        refused(400, 'bad-request', query.slice(0, 5)),
      )
    }
  })

  it('ranks a race by its time, and only if it was finished', async () => {
    const [slow, quick] = [await join(program, 'Slow'), await join(program, 'Quick')]
    const [first, second] = [await slow.begin('race'), await quick.begin('race')]
    expect(first.seed).not.toBe(second.seed)
    await program.skip(60_000)
    expect(await slow.send(first)).toEqual(refused(422, 'not-finished'))
    expect((await slow.send(first, botGame(first, 900))).body.rank).toBe(1)
    expect((await quick.send(second, botGame(second, 100))).body.rank).toBe(1)
    expect(namesIn(await slow.table('race'))).toEqual(['Quick', 'Slow'])
  })

  const drop = (game) => game.act('hardDrop')
  it.each([
    ['a run of 0 ms', (run) => record(run, (game) => [drop(game), game.end()]), 'no-time'],
    ['a run with no piece', (run) => record(run, (game) => [game.advance(50), game.end()]), 'no-pieces'],
    ['a run that is not over', (run) => record(run, (game) => [game.advance(50), drop(game)]), 'not-over'],
    ['a run faster than the clock', (run) => record(run, (game) => game.advance(120_000)), 'ahead-of-clock'],
    ['24 pieces within 2 s', (run) => botGame(run, 50, 24), 'too-fast'],
    ['another seed', (run) => shortGame({ ...run, seed: 'mine' }), 'replay-mismatch', /seed/],
    ['other rules', (run) => shortGame({ ...run, rules: presets.ultra({ width: 6 }) }), 'replay-mismatch', /width/],
    ['a chosen queue', (run) => record(run, drop, { queue: 'III' }), 'replay-mismatch', /queue/],
    ['a replay that is cut off', (run) => shortGame(run).slice(0, -3), 'replay-damaged'],
    ['an empty replay', () => '', 'replay-damaged'],
  ])('refuses %s by name, and leaves the run open', async (_, play, code, message) => {
    const player = await join(program)
    const run = await player.begin('ultra')
    expect(await player.send(run, play(run))).toEqual(refused(422, code, message))
    expect((await player.table('ultra')).you).toBeNull()
    expect((await player.send(run)).status).toBe(200)
  })

  it('takes 23 pieces at once, and 24 in just over 2 s', async () => {
    const player = await join(program)
    for (const [paceMs, pieces] of [
      [1, 23],
      [87, 30],
    ]) {
      const run = await player.begin('ultra')
      await program.skip(1000)
      expect((await player.send(run, botGame(run, paceMs, pieces))).status).toBe(200)
    }
  })

  it('refuses another’s run, an unknown one, a wrong token and a wrong body', async () => {
    const [owner, other] = [await join(program), await join(program)]
    const run = await owner.begin('ultra')
    const path = `/api/runs/${run.id}`
    expect(await other.send(run)).toEqual(refused(403, 'not-your-run'))
    expect(await other.ask('DELETE', path)).toEqual(refused(403, 'not-your-run'))
    for (const id of ['0'.repeat(24), '%00'])
      expect(await owner.send({ ...run, id })).toEqual(refused(404, 'no-such-run'))
    expect(await owner.issue('constructor')).toEqual(refused(404, 'no-such-board', /ultra, race/))
    for (const token of [undefined, 'wrong']) {
      expect(await program.ask('POST', path, { token, body: { replay: '' } })).toEqual(refused(401, 'bad-token'))
    }
    for (const body of [undefined, [], {}, { replay: 5 }]) {
      expect(await owner.ask('POST', path, body)).toEqual(refused(400, 'bad-request', /replay/))
    }
    expect((await owner.send(run)).status).toBe(200)
  })

  it('answers the same replay with the same success, however it is wrapped, and another with 409', async () => {
    const player = await join(program)
    const run = await player.begin('twice')
    const first = await player.send(run, `${shortGame(run, 3)}\r\n`)
    await (await join(program)).play('twice')
    expect(await player.send(run, shortGame(run, 3))).toEqual(first)
    expect(await player.send(run, `https://example.com/#replay=${shortGame(run, 3)}`)).toEqual(first)
    for (const other of [shortGame(run), 'nonsense']) {
      expect(await player.send(run, other)).toEqual(refused(409, 'already-finished'))
    }
    expect((await player.watch(run.id)).body.replay).toBe(shortGame(run, 3))
  })

  it('gives the open run again on a board with attempts, and no other once it is spent', async () => {
    const player = await join(program)
    expect((await player.table('once')).player).toMatchObject({ attemptsLeft: 1, openRunId: null })
    const { status, body: run } = await player.issue('once')
    expect([status, run.rules]).toEqual([201, presets.ultra()])
    expect(await player.issue('once')).toEqual({ status: 200, body: { ...run, now: expect.any(String) } })
    expect((await player.table('once')).player).toMatchObject({ attemptsLeft: 0, openRunId: run.id })
    await player.send(run)
    expect(await player.issue('once')).toEqual(refused(409, 'no-attempts-left'))
    expect(await player.ask('DELETE', `/api/runs/${run.id}`)).toEqual(refused(409, 'already-finished'))
  })

  it('keeps the attempt of a run that is given up', async () => {
    const player = await join(program)
    const run = await player.begin('quit')
    expect((await player.ask('DELETE', `/api/runs/${run.id}`)).status).toBe(204)
    expect(await player.issue('quit')).toEqual(refused(409, 'no-attempts-left'))
    expect(await player.send(run)).toEqual(refused(404, 'no-such-run'))
  })

  it('renames a player, and removes one with all their runs', async () => {
    const [leaving, staying] = [await join(program, 'Leaving'), await join(program, 'Before')]
    const runs = []
    for (let count = 0; count < 12; count++) runs.push(await leaving.play('gone'))
    await staying.play('gone', 1)
    expect((await staying.ask('PATCH', '/api/players/me', { name: 'After' })).body).toEqual({
      id: staying.id,
      name: 'After',
    })
    expect((await leaving.ask('DELETE', '/api/players/me')).status).toBe(204)
    expect(await staying.table('gone')).toMatchObject({
      total: 1,
      entries: [{ rank: 1, name: 'After' }],
      you: { rank: 1 },
    })
    for (const { runId } of runs) expect(await staying.watch(runId)).toEqual(refused(404, 'no-such-run'))
    expect(await leaving.issue('gone')).toEqual(refused(401, 'bad-token'))
  })

  it('ranks other games while the dearest replay that fits is being played', async () => {
    const [heavy, light] = [await join(program), await join(program)]
    const run = await heavy.begin('wide')
    let isAnswered = false
    const answer = heavy.send(run, dearestGame(run, 511_000)).finally(() => (isAnswered = true))
    for (let games = 0; games < 3; games++) await light.play('ultra')
    expect(isAnswered).toBe(false)
    expect(await answer).toEqual(refused(422, 'too-long'))
  })
})
