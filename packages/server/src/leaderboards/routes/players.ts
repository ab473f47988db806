import { z } from 'zod'
import { createLimit, networkOf } from '../../http/limits'
import { readAs } from '../../http/refusal'
import type { Services } from '../../server'
import { playerName } from '../../names/player-name'
import { addGuest, removePlayer, rename } from '../players'
import { noGuests, playerOf } from './requests'

const named = z.object({ name: playerName }, 'The body must be a JSON object with a name.')

export function addPlayerRoutes(services: Services) {
  const { app, config, database, names, redis } = services
  const newPlayers = createLimit(redis, 'new players from this address', config.limits.newPlayersPerHour, 3600)

  app.post('/api/players', async (request, reply) => {
    if (!config.guests) throw noGuests()
    const { name } = readAs(named, request.body)
    await newPlayers.count(networkOf(request.ip))
    const columns = await names.columnsOf(name)
    return reply.code(201).send(await database.write((sql) => addGuest(sql, columns)))
  })

  app.patch('/api/players/me', async (request) => {
    const { id } = await playerOf(services, request)
    const { name } = readAs(named, request.body)
    const columns = await names.columnsOf(name)
    await database.write((sql) => rename(sql, id, columns))
    return { id, name }
  })

  app.delete('/api/players/me', async (request, reply) => {
    await removePlayer(database, await playerOf(services, request))
    return reply.code(204).send()
  })
}
