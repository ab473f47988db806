import { serveBot, workerConnection } from '@blocks/core/tbp'

serveBot(workerConnection(self))
