import { sweepAllowances } from '../rewards/allowance'
import type { Services } from '../server'
import { startJudges } from './judges'
import { addBoardRoutes } from './routes/boards'
import { addContactRoutes } from './routes/contacts'
import { addPlayerRoutes } from './routes/players'
import { addRunRoutes } from './routes/runs'
import { sweepRuns } from './sweep'

export function addLeaderboards(services: Services) {
  const { app } = services
  const judges = startJudges((error) => app.log.error(error))
  app.addHook('onClose', judges.close)
  addPlayerRoutes(services)
  addBoardRoutes(services)
  addRunRoutes(services, judges)
  addContactRoutes(services)
  sweepAllowances(services)
  sweepRuns(services)
}
