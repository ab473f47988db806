import { presets } from '@blocks/core'
import { expect, it } from 'vitest'
import { OWNER_TOKEN, ownerAt, upgradedStore } from '../testing/contest.mjs'
import { botGame, shortGame } from '../testing/games.mjs'
import { query } from '../testing/stores.mjs'
import { join, NO_LIMITS, onEachStore, programForSuite, programForTest } from '../testing/suite.mjs'

onEachStore((store) => {
  const program = programForSuite({ fresh: () => upgradedStore(store) }, { config: { limits: NO_LIMITS } })
  const owner = ownerAt(program)
  const make = (id, rewards, more) => owner.post('/boards', { id, mode: 'ultra', rewards, ...more })
  const earned = async (player, board, less) => {
    const { reward, rewardNote } = await player.play(board, less)
    return [reward?.code ?? reward?.text ?? null, rewardNote]
  }

  it('gives only the best reward that was reached, one code of it to a player, and the next best once they run out', async () => {
    await make('best', [], { period: 'month' })
    const [a, b, c] = [await owner.siteUser('a'), await owner.siteUser('b'), await owner.siteUser('c')]
    const { score: top } = await c.play('best')
    const rewards = [
      { score: top - 5, text: 'Ten off', codes: ' \n' },
      { score: top, text: 'A cup', codes: ['C1', 'C2'] },
    ]
    await owner.put('/boards/best', { mode: 'ultra', period: 'month', rewards })
    expect([await earned(a, 'best', 6), await earned(a, 'best', 5)]).toEqual([
      [null, null],
      ['Ten off', null],
    ])
    const run = await a.begin('best')
    const receipt = await a.send(run)
    expect(receipt.body.reward).toEqual({ text: 'A cup', code: 'C1' })
    expect(await a.send(run)).toEqual(receipt)
    expect([await earned(b, 'best'), await earned(c, 'best')]).toEqual([
      ['C2', null],
      ['Ten off', 'codes-gone'],
    ])
    expect(await earned(a, 'best')).toEqual(['C1', null])
    await program.skip(32 * 86_400_000)
    expect((await a.table('best')).player.rewards).toEqual([receipt.body.reward, { text: 'Ten off', code: null }])
    expect((await owner.get('/status')).problems).toContainEqual({
      kind: 'codes',
      board: 'best',
      message: expect.stringMatching(/A cup.*has no codes left, of 2/),
    })
  })

  it('keeps the table and the given codes through any edit of a reward', async () => {
    await make('edit', [{ score: 1, text: 'A cup', codes: 'Code\nE1\nE2' }])
    const [a, b] = [await owner.siteUser('a'), await owner.siteUser('b')]
    expect(await earned(a, 'edit')).toEqual(['E1', null])
    for (const reward of [
      { score: 2, text: 'A mug', codes: ['E1', 'E2'] },
      { score: 1, text: 'Tea', codes: ['E3'] },
      { score: 3, text: 'A cup', codes: ['E4'] },
    ]) {
      const changed = await owner.put('/boards/edit', {
        title: 'New',
        mode: 'ultra',
        ends: '2999-01-01',
        rewards: [reward],
      })
      expect(changed).toMatchObject({ players: 1, rewards: [{ codesLeft: 1 }] })
      expect(await earned(a, 'edit')).toEqual(['E1', null])
    }
    expect(await earned(b, 'edit')).toEqual(['E4', null])
  })

  it('gives no code twice: not after its player has gone, on another board, or on a board that is made again', async () => {
    const rewards = [{ score: 1, text: 'A cup', codes: ['T1', 'T2', 'T3', 'T4'] }]
    await Promise.all([make('first', rewards), make('second', rewards)])
    const [guest, user] = [await join(program), await owner.siteUser('leaves')]
    expect([await earned(guest, 'first'), await earned(user, 'second')]).toEqual([
      ['T1', null],
      ['T2', null],
    ])
    for (const player of [guest, user]) await player.ask('DELETE', '/api/players/me')
    expect(await earned(await owner.siteUser('leaves'), 'second')).toEqual(['T2', null])
    await owner.remove('/boards/first')
    expect((await make('first', rewards)).rewards).toMatchObject([{ codes: 4, codesLeft: 2 }])
    expect(await earned(await owner.siteUser('new'), 'first')).toEqual(['T3', null])
  })

  it('takes a code in another letter case for the same code, as shops do', async () => {
    const withCodes = (...codes) => [{ score: 1, text: 'A cup', codes }]
    await Promise.all([make('upper', withCodes('Mug-1', 'Mug-2')), make('lower', withCodes('mug-1', 'mug-3'))])
    expect(await earned(await owner.siteUser('a'), 'upper')).toEqual(['Mug-1', null])
    expect((await owner.get('/boards/lower')).rewards).toMatchObject([{ codesLeft: 1 }])
    expect(await earned(await owner.siteUser('b'), 'lower')).toEqual(['mug-3', null])
    await owner.put('/boards/upper', { mode: 'ultra', rewards: withCodes('MUG-1', 'MUG-2') })
    expect(await earned(await owner.siteUser('c'), 'upper')).toEqual(['MUG-2', null])
    expect((await owner.get('/boards/upper/table?search=MUG-1')).total).toBe(1)
  })

  it('rewards a race by its time, and no result that came late', async () => {
    const rewards = [
      { timeMs: 50, text: 'Too quick' },
      { timeMs: 60_000, text: 'Quick' },
    ]
    await owner.post('/boards', { id: 'race', rules: { ...presets.sprint(), goalLines: 2 }, period: 'week', rewards })
    const player = await join(program)
    await program.setClock('2040-03-04T23:00Z')
    const [run, late] = [await player.begin('race'), await player.begin('race')]
    await program.setClock(Date.parse(run.endsAt) + 60_000)
    expect((await player.send(run, botGame(run, 300))).body.reward).toEqual({ text: 'Quick', code: null })
    await program.setClock(late.expiresAt)
    expect((await player.send(late, botGame(late, 300))).body).toMatchObject({ reason: 'late', reward: null })
  })

  it('gives the guests of one address three codes a day, says why not a fourth, and then forgets the address', async () => {
    const env = { ...(await store.fresh()), BLOCKS_ADMIN_TOKEN: OWNER_TOKEN }
    const rewards = [
      { score: 3, text: 'A cup', codes: 'A1,A2,A3,A4,A5,A6,A7' },
      { score: 2, text: 'A bun', codes: ['B1'] },
      { score: 1, text: 'Ten off' },
    ]
    const config = { boards: { cafe: { mode: 'ultra', rewards } } }
    const program = await programForTest({ env, config, now: '2026-03-02T08:00Z' })
    const guests = []
    for (let count = 0; count < 5; count++) guests.push(await join(program))
    for (const code of ['A1', 'A2', 'A3']) expect(await earned(guests.shift(), 'cafe')).toEqual([code, null])
    expect(await earned(guests[0], 'cafe')).toEqual(['Ten off', 'codes-per-day'])
    expect(await earned(await ownerAt(program).siteUser(1), 'cafe')).toEqual(['A4', null])
    const run = await guests[1].begin('cafe')
    const elsewhere = {
      token: guests[1].token,
      body: { replay: shortGame(run) },
      headers: { 'x-forwarded-for': '203.0.113.9' },
    }
    expect((await program.ask('POST', `/api/runs/${run.id}`, elsewhere)).body.reward.code).toBe('A5')
    await program.kill()

    const tomorrow = await programForTest({ env, config, now: '2026-03-03T00:01Z' })
    await expect.poll(() => query(env, 'select * from code_counts'), { timeout: 20_000 }).toEqual([])
    expect(await earned(guests[0].on(tomorrow), 'cafe')).toEqual(['A6', null])
  })
})
