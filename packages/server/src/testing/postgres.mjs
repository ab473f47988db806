import { execFile, execFileSync, spawn } from 'node:child_process'
import { chownSync, existsSync, readdirSync } from 'node:fs'
import { delimiter } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'
import { freePort, makeFolder, removeFolder, watch } from './processes.mjs'

/** Debian keeps the server's programs out of the PATH. */
function pathWithPostgres() {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : []
  return [process.env.PATH, ...versions.map((version) => `${debian}/${version}/bin`)].join(delimiter)
}

/** PostgreSQL does not run as root, so root hands the folder to the `postgres` account and runs it as that. */
export function ownerOf(folder) {
  if (process.getuid?.() !== 0) return {}
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' })))
  chownSync(folder, uid, gid)
  return { uid, gid }
}

/** A PostgreSQL of its own, on loopback. `stop` and `start` take it away and bring it back; `close` removes it. */
export async function startPostgres() {
  const folder = makeFolder('postgres')
  const port = await freePort()
  const options = { ...ownerOf(folder), cwd: folder, env: { PATH: pathWithPostgres(), LC_ALL: 'C' } }
  const urlOf = (database) => `postgres://blocks@127.0.0.1:${port}/${database}`
  await promisify(execFile)('initdb', ['-D', folder, '-U', 'blocks', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options)

  let running
  let databases = 0
  const start = () => {
    const child = spawn('postgres', ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''], options)
    running = watch(child, /ready to accept connections/)
    return running.ready
  }
  const stop = () => running.stop('SIGINT')
  await start()

  return {
    folder,
    port,
    start,
    stop,
    /** Makes an empty database, and gives its URL. */
    async createDatabase() {
      const name = `blocks_${++databases}`
      const client = new pg.Client(urlOf('postgres'))
      await client.connect()
      await client.query(`create database ${name}`)
      await client.end()
      return urlOf(name)
    },
    async close() {
      await stop()
      removeFolder(folder)
    },
  }
}
