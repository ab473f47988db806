import { expect, it } from 'vitest'
import { ownerAt, upgradedStore } from '../testing/contest.mjs'
import { join, NO_LIMITS, onEachStore, programForTest, times } from '../testing/suite.mjs'

const codes = Array.from({ length: 50 }, (_, index) => `CUP-${index}`)
const config = { online: false, limits: { ...NO_LIMITS, codesPerDay: 1000 } }

onEachStore((store) => {
  it(
    'gives 50 codes to 50 of 200 players who come at once, on two processes that are killed',
    { timeout: 240_000 },
    async () => {
      const env = await upgradedStore(store)
      const start = () => times(2, () => programForTest({ env, config }))
      let programs = await start()
      await ownerAt(programs[0]).post('/boards', {
        id: 'cups',
        mode: 'ultra',
        rewards: [{ score: 1, text: 'A cup', codes }],
      })
      const entrants = await times(200, async (index) => {
        const player = await join(programs[index % 2])
        return { player, run: await player.begin('cups'), receipt: null }
      })

      let kills = 0
      for (const killAfter of [3, 8, 15, Infinity]) {
        let answers = 0
        await times(200, async (index) => {
          const entrant = entrants[index]
          if (entrant.receipt) return
          const answer = await entrant.player
            .on(programs[index % 2])
            .send(entrant.run)
            .catch(() => null)
          if (answer?.status !== 200) return
          entrant.receipt = answer.body
          if (++answers === killAfter) await Promise.all(programs.map((program) => program.kill())).then(() => kills++)
        })
        if (answers >= killAfter) programs = await start()
      }

      expect(kills).toBeGreaterThan(1)
      expect(entrants.flatMap(({ receipt }) => receipt.reward?.code ?? []).sort()).toEqual([...codes].sort())
      await times(200, async (index) => {
        const { player, run, receipt } = entrants[index]
        const there = player.on(programs[(index + 1) % 2])
        expect((await there.send(run)).body).toEqual(receipt)
        expect((await there.table('cups')).player.rewards).toEqual(receipt.reward ? [receipt.reward] : [])
      })
      expect(await ownerAt(programs[1]).get('/boards/cups')).toMatchObject({
        players: 200,
        rewards: [{ codesLeft: 0 }],
      })
    },
  )
})
