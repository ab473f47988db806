import { randomBytes } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Database, Sql } from '../database/database'
import type { PlayerRow } from '../database/schema'
import { Refusal } from '../http/refusal'
import { NAME_COLUMNS, type NameColumns, type Named } from '../names/screen'
import { forgetGrants } from '../rewards/grants'
import { idOf, randomId, sha256 } from './ids'
import { replaceBest, rerank } from './ranking'

export type Player = Named & Pick<PlayerRow, 'kind'>

/** A site may ask for a token at every page that it serves, so only a user's latest are kept. */
const TOKENS_KEPT = 100
const ROWS_AT_A_TIME = 10

export const badToken = () =>
  new Refusal(401, 'bad-token', 'This needs the header "Authorization: Bearer", with a token that the server gave.')

/**
 * Starts every transaction on a player's runs. The write changes nothing, and makes any other such transaction wait,
 * in whichever process. Gives nothing if the player no longer exists.
 */
export const lockPlayer = (sql: Sql, id: string) =>
  sql
    .updateTable('players')
    .set((row) => ({ kind: row.ref('kind') }))
    .where('id', '=', id)
    .returning(sql.selectFrom('bans').select('player_id').where('player_id', '=', id).as('ban'))
    .executeTakeFirst()

export const findPlayer = (sql: Sql, token: string): Promise<Player | undefined> =>
  sql
    .selectFrom('tokens')
    .innerJoin('players', 'players.id', 'tokens.player_id')
    .select(['id', 'kind', ...NAME_COLUMNS])
    .where('hash', '=', sha256(token))
    .executeTakeFirst()

export const isBanned = async (sql: Sql, id: string) =>
  !!(await sql.selectFrom('bans').select('player_id').where('player_id', '=', id).executeTakeFirst())

/** A token starts with the player's id, so that a browser knows whose saved game is whose without asking. */
async function addToken(sql: Sql, id: string) {
  const token = `${id}.${randomBytes(32).toString('base64url')}`
  await sql
    .insertInto('tokens')
    .values({ hash: sha256(token), player_id: id, created_at: Date.now() })
    .execute()
  return { id, token }
}

/** A decision on a name does not pass to the next. Someone whose name had to be dealt with waits for the owner again. */
export async function rename(sql: Sql, id: string, named: NameColumns) {
  await sql
    .updateTable('players')
    .set((row) => ({
      ...named,
      name_state: row
        .case()
        .when('name_state', 'in', ['held', 'hidden', 'renamed'])
        .then('held' as const)
        .else(named.name_state)
        .end(),
    }))
    .where('id', '=', id)
    .where('name', '!=', named.name)
    .execute()
}

export async function addGuest(sql: Sql, named: NameColumns) {
  const id = randomId()
  await sql
    .insertInto('players')
    .values({ id, ...named, kind: 'guest', created_at: Date.now() })
    .execute()
  return addToken(sql, id)
}

/** One user of the site is always one player. Their earlier tokens, on other devices, go on working. */
export async function admitSiteUser(sql: Sql, userId: string, named: NameColumns) {
  const id = idOf('site user', userId)
  await sql
    .insertInto('players')
    .values({ id, ...named, kind: 'site', created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  await lockPlayer(sql, id)
  await rename(sql, id, named)
  const latest = sql.selectFrom('tokens').select('hash').where('player_id', '=', id).orderBy('created_at', 'desc')
  await sql
    .deleteFrom('tokens')
    .where('player_id', '=', id)
    .where('hash', 'not in', latest.limit(TOKENS_KEPT - 1))
    .execute()
  return addToken(sql, id)
}

/** Gives whether there is more to remove. */
async function removeSome(sql: Sql, { id, kind }: Player): Promise<boolean> {
  await lockPlayer(sql, id)
  const bests = sql.selectFrom('bests').selectAll().where('player_id', '=', id).orderBy('contest_id')
  const lines = await bests.limit(ROWS_AT_A_TIME).execute()
  for (const line of lines) await replaceBest(sql, id, line.contest_id, line)
  if (lines.length) return true

  const runs = sql.selectFrom('runs').select('id').where('player_id', '=', id).limit(ROWS_AT_A_TIME)
  const { numDeletedRows } = await sql.deleteFrom('runs').where('id', 'in', runs).executeTakeFirstOrThrow()
  if (numDeletedRows) return true

  // A site's user comes back as the same player, and must not shed a ban, or win back an attempt or a code, by leaving.
  const tables =
    kind === 'site' ? (['tokens', 'contacts'] as const) : (['tokens', 'contacts', 'bans', 'attempts'] as const)
  for (const table of tables) await sql.deleteFrom(table).where('player_id', '=', id).execute()
  if (kind === 'guest') await forgetGrants(sql, id)
  await sql.deleteFrom('players').where('id', '=', id).execute()
  return false
}

/** A few rows at a time, since a keen player has thousands and other requests must not wait. The token goes last. */
export async function removePlayer(database: Database, player: Player) {
  while (await database.write((sql) => removeSome(sql, player))) await nextTurn()
  await database.eraseDeleted()
}

/** A banned player's runs are kept, but leave every table. Gives false if there is no such player. */
export async function setBanned(database: Database, id: string, banned: boolean): Promise<boolean> {
  const isKnown = await database.write(async (sql) => {
    const exists = await lockPlayer(sql, id)
    const { numDeletedRows } = await sql.deleteFrom('bans').where('player_id', '=', id).executeTakeFirstOrThrow()
    if (!exists && !numDeletedRows) return false
    if (banned) await sql.insertInto('bans').values({ player_id: id }).execute()
    return true
  })
  const entered = database.read.selectFrom('runs').select('contest_id').distinct().where('player_id', '=', id)
  for (const { contest_id } of await entered.execute()) {
    await database.write(async (sql) => (await lockPlayer(sql, id)) && rerank(sql, id, contest_id))
    await nextTurn()
  }
  return isKnown
}
