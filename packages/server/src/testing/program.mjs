import { execFile, fork } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { makeFolder, removeFolder, watch } from './processes.mjs'

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url))
const CLOCK = new URL('clock.mjs', import.meta.url).href

/** Runs one of the program's commands to its end. It fails with what the command printed. */
export function runCommand(env, args, under = []) {
  const [file, ...rest] = [...under, process.execPath, MAIN, ...args]
  return promisify(execFile)(file, rest, { env: { PATH: process.env.PATH, ...env } })
}

/** Its function gives `{ status, body }`. A body that is not text is sent as JSON. */
export const askerAt =
  (url) =>
  async (method, path, { token, body, headers } = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    const isJson = response.headers.get('content-type')?.includes('json')
    return { status: response.status, body: await (isJson ? response.json() : response.text()) }
  }

/**
 * Starts the built program on a free port of loopback. `config` is the content of its JSON file, and `now` the date at
 * its start. Unless `env` names a place for its data, that is a new folder, which goes when the program stops.
 * `under` is a command that runs Node, such as one that gives it a disk of its own.
 */
export async function startProgram({ env = {}, config, now, main = MAIN, under = [] } = {}) {
  const [execPath, ...execArgv] = [...under, process.execPath, '--import', CLOCK]
  const folder = makeFolder('server')
  const configPath = config && join(folder, 'config.json')
  if (config) writeFileSync(configPath, typeof config === 'string' ? config : JSON.stringify(config))
  const child = fork(main, {
    cwd: folder,
    env: { PORT: '0', BLOCKS_CONFIG: configPath, TEST_NOW: now, ...env },
    execPath,
    execArgv,
    silent: true,
  })
  child.on('exit', () => removeFolder(folder))
  const { ready, stop, output } = watch(child, /server is at (\S+)\n/)
  const [, url] = await ready

  async function tellClock(message) {
    child.send(message)
    await once(child, 'message')
  }

  return {
    url,
    pid: child.pid,
    ask: askerAt(url),
    output,
    stop,
    kill: () => stop('SIGKILL'),
    setClock: (date) => tellClock({ now: new Date(date).getTime() }),
    skip: (skipMs) => tellClock({ skipMs }),
  }
}
