import { spawn } from 'node:child_process'
import { tmpdir } from 'node:os'
import { Redis } from 'ioredis'
import { freePort, watch } from './processes.mjs'

/** A Redis of its own, on loopback, that keeps nothing on disk. `stop` and `start` take it away and bring it back. */
export async function startRedis() {
  const port = await freePort()
  const url = `redis://127.0.0.1:${port}`
  let child
  let running
  const start = () => {
    child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd: tmpdir() })
    running = watch(child, /Ready to accept connections/)
    return running.ready
  }
  await start()

  async function command(...words) {
    const client = new Redis(url)
    await client.call(...words)
    await client.quit()
  }
  const empty = () => command('flushall')
  return { url, start, empty, command, signal: (name) => child.kill(name), stop: () => running.stop() }
}
