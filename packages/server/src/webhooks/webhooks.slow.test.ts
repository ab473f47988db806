import { expect, it } from 'vitest'
import { ownerAt, startReceiver, upgradedStore } from '../testing/contest.mjs'
import { join, onEachStore, programForTest, times } from '../testing/suite.mjs'

const contact = { label: 'Email', consent: 'Only if you win.' }
const boards = {
  cafe: { mode: 'ultra', period: 'day', contact, rewards: [{ score: 1, text: 'A cup', codes: ['A1'] }] },
}
const soon = (read) => expect.poll(read, { timeout: 30_000 })

onEachStore((store) => {
  it(
    'tells the host of every counted result, under one id, though its receiver fails and the server is killed',
    { timeout: 180_000 },
    async () => {
      const receiver = await startReceiver()
      const env = await upgradedStore(store, receiver.env)
      const start = (minute) =>
        programForTest({ env, config: { boards, online: false }, now: `2026-03-02T08:${minute}Z` })
      let program = await start(10)
      const playSome = () => times(5, async () => (await join(program)).play('cafe'))
      const heardOf = (results) => results.every(({ runId }) => receiver.heard.some(({ data }) => data.runId === runId))

      receiver.goDown()
      const results = await playSome()
      await soon(async () => (await ownerAt(program).get('/status')).problems.at(-1)?.message).toMatch(/ECONNREFUSED/)
      receiver.mood = 'failing'
      await receiver.comeBack()
      results.push(...(await playSome()))
      await soon(() => heardOf(results)).toBe(true)

      // The receiver never answers these, so a player who waited for it would never be answered.
      receiver.mood = 'silent'
      const before = receiver.heard.length
      results.push(...(await playSome()))
      await soon(() => receiver.heard.length).toBeGreaterThan(before)
      results.push(...(await playSome()))
      await program.kill()

      receiver.mood = 'well'
      ;[program] = await times(2, () => start(30))
      await soon(async () => (await ownerAt(program).get('/status')).webhooks).toEqual({
        waiting: 0,
        failing: 0,
        givenUp: 0,
      })
      expect(receiver.taken.map(({ data }) => data.runId).sort()).toEqual(results.map(({ runId }) => runId).sort())
      expect(new Set(receiver.heard.map(({ id }) => id)).size).toBe(20)
    },
  )

  it('posts the figures and no contact, nothing of a late result, and after a day only at the owner’s word', async () => {
    const receiver = await startReceiver()
    const program = await programForTest({
      env: await upgradedStore(store, receiver.env),
      config: { boards },
      now: '2026-03-02T08:00Z',
    })
    const [owner, player] = [ownerAt(program), await join(program, 'Kim')]
    receiver.mood = 'failing'
    const late = await player.begin('cafe')
    const { periodName, rewardNote, ...figures } = await player.play('cafe')
    await player.ask('PUT', '/api/boards/cafe/contact', { contact: 'kim@example.com' })
    await program.skip(86_400_000)
    expect([rewardNote, (await player.send(late)).body.reason]).toEqual([null, 'late'])
    await soon(async () => (await owner.get('/status')).webhooks).toEqual({ waiting: 0, failing: 0, givenUp: 1 })

    receiver.mood = 'well'
    await owner.post('/webhooks/retry')
    const data = {
      ...figures,
      board: 'cafe',
      period: periodName,
      player: { id: player.id, name: 'Kim', shownAs: 'Kim' },
    }
    const timestamp = expect.stringMatching(/^2026-03-02T08/)
    await soon(() => receiver.taken).toEqual([{ id: `msg_${figures.runId}`, type: 'run.finished', timestamp, data }])
  })
})
