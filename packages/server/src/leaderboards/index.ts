import type { Services } from '../server'
import { startJudges } from './judges'
import { addAdminRoutes } from './routes/admin'
import { addBoardRoutes } from './routes/boards'
import { addPlayerRoutes } from './routes/players'
import { addRunRoutes } from './routes/runs'
import { sweepRuns } from './sweep'

export async function addLeaderboards(services: Services) {
  const { app, environment } = services
  const judges = startJudges((error) => app.log.error(error))
  app.addHook('onClose', judges.close)
  addPlayerRoutes(services)
  addBoardRoutes(services)
  addRunRoutes(services, judges)
  if (environment.BLOCKS_ADMIN_TOKEN) {
    await app.register(async (admin) => addAdminRoutes(admin, services), { prefix: '/api/admin' })
  }
  sweepRuns(services)
}
