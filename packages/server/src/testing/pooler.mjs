import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { onTestFinished } from 'vitest'
import { ownerOf } from './postgres.mjs'
import { freePort, makeFolder, removeFolder, watch } from './processes.mjs'

/** PgBouncer in transaction mode before a database, until the test ends. Gives the database's URL through it. */
export async function throughPooler(databaseUrl) {
  const folder = makeFolder('pooler')
  const url = new URL(databaseUrl)
  const port = await freePort()
  writeFileSync(`${folder}/users`, `"${url.username}" ""\n`)
  writeFileSync(
    `${folder}/pgbouncer.ini`,
    `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`,
  )
  const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) }
  const { ready, stop } = watch(
    spawn('pgbouncer', ['pgbouncer.ini'], { ...ownerOf(folder), cwd: folder, env }),
    /process up/,
  )
  onTestFinished(() => stop('SIGKILL').then(() => removeFolder(folder)))
  await ready
  url.port = port
  return url.href
}
