import { expect, it, onTestFinished } from 'vitest'
import { openSqlite as openStore } from '../testing/stores.mjs'
import { openSqlite } from './sqlite'

it('undoes a write that throws, and none of those that share its commit', async () => {
  const store = await openStore()
  onTestFinished(store.close)
  const { read, write } = await openSqlite((await store.fresh()).BLOCKS_DATA)
  const ban = (player_id) =>
    write(async (sql) => {
      await sql.insertInto('bans').values({ player_id }).execute()
      if (player_id === 'b') throw new Error('Refused.')
      return player_id
    })
  const outcomes = await Promise.allSettled(['a', 'b', 'a', 'c'].map(ban))
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'a',
    'Refused.',
    expect.stringMatching(/UNIQUE/),
    'c',
  ])
  await ban('d')
  expect((await read.selectFrom('bans').selectAll().execute()).map(({ player_id }) => player_id)).toEqual([
    'a',
    'c',
    'd',
  ])
})
