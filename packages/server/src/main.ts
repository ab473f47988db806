#!/usr/bin/env node
import { readConfig } from './config/file'
import { readEnvironment } from './config/environment'
import { backUp } from './database/backup'
import { startServer } from './server'

const USAGE = `Leaderboards and online play for Blocks.

  blocks-server              Starts the server
  blocks-server backup FILE  Copies its SQLite data, even while it runs

It reads these variables:

  HOST, PORT          Where to listen (127.0.0.1, 8080)
  BLOCKS_DATA         The folder of the SQLite file (./blocks-data)
  DATABASE_URL        PostgreSQL, in place of that file
  REDIS_URL           Redis, for several processes
  BLOCKS_ADDRESS      Where browsers reach this one of several processes
  BLOCKS_CONFIG       A JSON file of boards and other settings
  BLOCKS_ADMIN_TOKEN  Turns on the owner's routes
  BLOCKS_SITE         A folder of pages to serve as well
  LOG_LEVEL           silent, error, warn, info or debug (warn)`

/** It ends this long after a signal at the latest. What is cut short then was never answered with success. */
const STOP_WITHIN_MS = 10_000

async function run() {
  const environment = readEnvironment(process.env)
  const server = await startServer(environment, readConfig(environment.BLOCKS_CONFIG))
  const stop = async () => {
    setTimeout(() => process.exit(1), STOP_WITHIN_MS)
    await server.close()
    process.exit(0)
  }
  // A server that another Node program started ends with it.
  process.on('SIGTERM', stop).on('SIGINT', stop).on('disconnect', stop)
  console.log(`The Blocks server is at ${server.url}`)
}

const [command, target, ...more] = process.argv.slice(2)
try {
  if (!command) await run()
  else if (command === 'backup' && target && !more.length) backUp(readEnvironment(process.env), target)
  else {
    console.log(USAGE)
    process.exitCode = ['--help', '-h'].includes(command) ? 0 : 2
  }
} catch (error) {
  console.error(`${command ? 'No backup was made.' : 'The Blocks server cannot start.'} ${(error as Error).message}`)
  process.exit(1)
}
