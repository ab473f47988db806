import { expect, it } from 'vitest'
import { join, NO_LIMITS, onEachStore, programForTest, times } from './testing/suite.mjs'

const config = { limits: NO_LIMITS }

onEachStore((store) => {
  it('has every run that it answered with success, once, after 20 kills', { timeout: 240_000 }, async () => {
    const env = await store.fresh()
    const answered = []
    let unanswered = []
    for (let kill = 0; kill < 20; kill++) {
      const program = await programForTest({ env, config })
      const players = await times(12, () => join(program))
      const fresh = await Promise.all(players.map(async (player) => ({ player, run: await player.begin('ultra') })))
      const sending = [...unanswered, ...fresh]
      const killAt = answered.length + 1 + (kill % 8)
      unanswered = []
      await Promise.all(
        sending.map(async ({ player, run }) => {
          const answer = await player
            .on(program)
            .send(run)
            .catch(() => null)
          if (!answer) return unanswered.push({ player, run })
          expect(answer.status).toBe(200)
          if (answered.push(run.id) === killAt) await program.kill()
        }),
      )
    }

    const { ask } = await programForTest({ env, config })
    const pages = await times(
      3,
      async (page) => (await ask('GET', `/api/boards/ultra?limit=100&offset=${page * 100}`)).body,
    )
    const listed = pages.flatMap(({ entries }) => entries.map(({ runId }) => runId))
    expect(listed).toEqual(expect.arrayContaining(answered))
    expect([new Set(listed).size, pages[0].total]).toEqual([listed.length, listed.length])
  })
})
