import { z } from 'zod'
import { namePolicy } from '../../config/words'
import type { Sql } from '../../database/database'
import { announceChange, writeSetting } from '../../database/settings'
import { readAs, Refusal } from '../../http/refusal'
import { isId } from '../../leaderboards/ids'
import { admitSiteUser, lockPlayer, setBanned } from '../../leaderboards/players'
import { playerName } from '../../names/player-name'
import type { Screen } from '../../names/screen'
import type { Services } from '../../server'
import { paging, type Handlers } from '../handlers'
import { contactSummary, finishedRunsOf, playersOf, playerSummary, rewardSummary, runSummary } from '../summaries'

const RUNS_LISTED = 50

const siteUser = z.object(
  {
    userId: z.union([z.string().min(1), z.int()], 'must be text or a whole number').transform(String),
    name: playerName,
  },
  'The body must be a JSON object with a userId and a name.',
)
const decision = z
  .object(
    {
      nameState: z.enum(['shown', 'held', 'allowed', 'hidden', 'renamed']),
      shownAs: playerName.optional(),
      name: z.string().optional(),
    },
    'The body must be a JSON object with a nameState.',
  )
  .refine(({ nameState, shownAs }) => nameState !== 'renamed' || shownAs, {
    path: ['shownAs'],
    error: 'must be the new name',
  })
const listQuery = paging.extend({ show: z.enum(['held', 'decided', 'banned']) })

const noSuchPlayer = () => new Refusal(404, 'no-such-player', 'There is no such player.')

/** The players whose names wait for the owner: those that a list has flagged first, and the longest waiting first. */
export const heldPlayersOf = (sql: Sql, { holdsAll }: Screen) =>
  playersOf(sql)
    .where('name_state', 'in', holdsAll ? ['flagged', 'held', 'shown'] : ['flagged', 'held'])
    .where('bans.player_id', 'is', null)
    .orderBy('name_state')
    .orderBy('created_at')

async function findPlayerById(sql: Sql, id: string) {
  const player = isId(id) && (await playersOf(sql).where('players.id', '=', id).executeTakeFirst())
  if (!player) throw noSuchPlayer()
  return player
}

async function decide(sql: Sql, id: string, { nameState, shownAs, name }: z.infer<typeof decision>, screen: Screen) {
  if (isId(id)) await lockPlayer(sql, id)
  const player = await findPlayerById(sql, id)
  if (name !== undefined && name !== player.name) {
    throw new Refusal(409, 'name-changed', 'The player has taken another name since. Look at that one first.')
  }
  const isUndone = nameState === 'shown' || (nameState === 'held' && screen.isHeld(player.name))
  const name_state = isUndone ? screen.columnsOf(player.name).name_state : nameState
  const given_name = nameState === 'renamed' ? shownAs! : null
  await sql.updateTable('players').set({ name_state, given_name }).where('id', '=', id).execute()
  await announceChange(sql, 'decisions')
  return { ...player, name_state, given_name }
}

export function playerHandlers({ config, database, names }: Services) {
  const sql = database.read
  const readPolicy = async () => ({ ...(await names.latest()).owners, file: config.names })

  async function ban(id: string, isBanned: boolean) {
    if (!isId(id) || !(await setBanned(database, id, isBanned))) throw noSuchPlayer()
  }

  return {
    async 'GET /players'({ query }) {
      const { show, offset, limit } = readAs(listQuery, query)
      const screen = await names.latest()
      const listed = {
        held: heldPlayersOf(sql, screen),
        decided: playersOf(sql)
          .where('name_state', 'in', ['allowed', 'hidden', 'renamed'])
          .orderBy('created_at', 'desc'),
        banned: playersOf(sql)
          .where('players.id', 'in', sql.selectFrom('bans').select('player_id'))
          .orderBy('created_at', 'desc'),
      }[show]
      const players = await listed
        .offset(offset)
        .limit(limit + 1)
        .execute()
      return {
        players: players.slice(0, limit).map((player) => playerSummary(player, screen)),
        hasMore: players.length > limit,
      }
    },

    async 'POST /players'({ body }, reply) {
      const { userId, name } = readAs(siteUser, body)
      const columns = await names.columnsOf(name)
      reply.code(201)
      return database.write((sql) => admitSiteUser(sql, userId, columns))
    },

    async 'GET /players/:id'({ params: { id } }) {
      const player = await findPlayerById(sql, id)
      const [screen, contacts, grants, runs] = await Promise.all([
        names.latest(),
        sql.selectFrom('contacts').selectAll().where('player_id', '=', id).execute(),
        sql.selectFrom('grants').selectAll().where('player_id', '=', id).orderBy('given_at', 'desc').execute(),
        finishedRunsOf(sql).where('players.id', '=', id).orderBy('finished_at', 'desc').limit(RUNS_LISTED).execute(),
      ])
      return {
        ...playerSummary(player, screen),
        contacts: contacts.map(contactSummary),
        rewards: grants.map(rewardSummary),
        runs: runs.map((run) => runSummary(run, screen)),
      }
    },

    async 'PUT /players/:id/name'({ params, body }) {
      const [wanted, screen] = [readAs(decision, body), await names.latest()]
      return playerSummary(await database.write((sql) => decide(sql, params.id, wanted, screen)), screen)
    },

    async 'DELETE /players/:id/contacts'({ params }) {
      const { id } = await findPlayerById(sql, params.id)
      await database.write((sql) => sql.deleteFrom('contacts').where('player_id', '=', id).execute())
      await database.eraseDeleted()
    },

    'PUT /bans/:id': ({ params }) => ban(params.id, true),
    'DELETE /bans/:id': ({ params }) => ban(params.id, false),

    'GET /names': readPolicy,
    async 'PUT /names'({ body }) {
      const policy = JSON.stringify(readAs(namePolicy, body))
      await database.write((sql) => writeSetting(sql, 'names', policy))
      return readPolicy().finally(names.rescreen)
    },
  } satisfies Partial<Handlers>
}
