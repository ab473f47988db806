import { z } from 'zod'
import { createLimit } from '../../http/limits'
import { readAs } from '../../http/refusal'
import type { Services } from '../../server'
import { playerName } from '../names'
import { addGuest, removePlayer } from '../players'
import { noGuests, playerOf } from './requests'

const named = z.object({ name: playerName }, 'The body must be a JSON object with a name.')

export function addPlayerRoutes(services: Services) {
  const { app, config, database, redis } = services
  const countNewPlayer = createLimit(redis, 'new players', config.limits.newPlayersPerHour, 3600)

  app.post('/api/players', async (request, reply) => {
    if (!config.guests) throw noGuests()
    const { name } = readAs(named, request.body)
    await countNewPlayer(request.ip)
    return reply.code(201).send(await database.write((sql) => addGuest(sql, name)))
  })

  app.patch('/api/players/me', async (request) => {
    const { id } = await playerOf(services, request)
    const { name } = readAs(named, request.body)
    await database.write((sql) => sql.updateTable('players').set({ name }).where('id', '=', id).execute())
    return { id, name }
  })

  app.delete('/api/players/me', async (request, reply) => {
    await removePlayer(database, await playerOf(services, request))
    return reply.code(204).send()
  })
}
