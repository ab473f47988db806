#!/usr/bin/env node
import { version } from '../../../package.json'
import { readConfig } from './config/file'
import { readEnvironment, type Environment } from './config/environment'
import { backUp, restore } from './database/backup'
import { prune } from './leaderboards/prune'
import { startServer } from './server'

const USAGE = `Leaderboards and online play for Blocks.

  blocks-server               Starts the server
  blocks-server backup FILE   Copies its SQLite data, even while it runs
  blocks-server restore FILE  Puts such a copy in place of its data, while it is stopped
  blocks-server prune DAYS    Removes the runs older than that which no table shows
  blocks-server --version

It reads these variables:

  HOST, PORT             Where to listen (127.0.0.1, 8080)
  BLOCKS_DATA            The folder of the SQLite file (./blocks-data)
  DATABASE_URL           PostgreSQL, in place of that file
  REDIS_URL              Redis, for several processes
  BLOCKS_ADDRESS         Where browsers reach this one of several processes
  BLOCKS_PROXY           How many proxies stand before it, or the header that they set
  BLOCKS_CONFIG          A JSON file of boards and other settings
  BLOCKS_ADMIN_TOKEN     Turns on the owner's page and routes, and /metrics
  BLOCKS_WEBHOOK_URL     Where each counted result is posted
  BLOCKS_WEBHOOK_SECRET  What signs it, in base64
  BLOCKS_SITE            A folder of pages to serve as well
  LOG_LEVEL              silent, error, warn, info or debug (warn)`

/** Each takes one argument, and gives what to print. */
const COMMANDS = new Map<
  string,
  { run(environment: Environment, argument: string): string | Promise<string>; failed: string }
>([
  ['backup', { run: backUp, failed: 'No backup was made.' }],
  ['restore', { run: restore, failed: 'Nothing was restored.' }],
  ['prune', { run: prune, failed: 'The pruning was not finished.' }],
])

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

const [name = '', argument, ...more] = process.argv.slice(2)
const command = COMMANDS.get(name)
try {
  if (!name) await run()
  else if (command && argument && !more.length) console.log(await command.run(readEnvironment(process.env), argument))
  else if (['--version', '-v'].includes(name)) console.log(version)
  else {
    console.log(USAGE)
    process.exitCode = ['--help', '-h'].includes(name) ? 0 : 2
  }
} catch (error) {
  console.error(`${command?.failed ?? 'The Blocks server cannot start.'} ${(error as Error).message}`)
  process.exit(1)
}
