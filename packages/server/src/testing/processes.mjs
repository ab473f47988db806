import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const makeFolder = (name) => mkdtempSync(join(tmpdir(), `blocks-${name}-`))
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true })

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Follows a child process. `ready` is the match of `pattern` in what it prints, and fails if it ends before that. */
export function watch(child, pattern) {
  let output = ''
  const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)))
  const ready = new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text
        const match = pattern.exec(output)
        if (match) resolve(match)
      })
    }
    child.on('error', (error) => reject(new Error(`${child.spawnfile} did not start. Is it installed? ${error}`)))
    ended.then((code) => reject(new Error(`It ended with ${code}: ${output}`)))
  })
  /** Gives the exit code, or the signal that ended it. */
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal)
    return ended
  }
  return { ready, stop, output: () => output }
}
