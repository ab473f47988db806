import { fork } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { makeFolder, removeFolder, watch } from '../../../packages/server/src/testing/processes.mjs'
import { fromServer } from '../server/dependencies.mjs'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const inServer = (path) => here(`../../../packages/server/${path}`)

/** Starts the real server on loopback with a fixed seed, and if asked, with rooms that only relay. */
export async function startServer({ relay }) {
  const standIns = {
    name: 'stand-ins',
    setup({ onResolve }) {
      onResolve({ filter: /^\.\/seed$/ }, () => ({ path: here('stand-ins/seed.mjs') }))
      if (relay) onResolve({ filter: /^@blocks\/core\/online$/ }, () => ({ path: here('stand-ins/relay.mjs') }))
    },
  }
  // It must lie where it can find the server's dependencies, and outside what is packed.
  const outdir = inServer('node_modules/.cache/load-test')
  await build({
    entryPoints: { main: inServer('src/main.ts'), judge: inServer('src/leaderboards/judge.ts') },
    outdir,
    tsconfig: here('../../../tsconfig.json'),
    external: Object.keys(fromServer('./package.json').dependencies),
    plugins: [standIns],
    bundle: true,
    platform: 'node',
    format: 'esm',
  })
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }')

  const folder = makeFolder('load')
  writeFileSync(`${folder}/config.json`, JSON.stringify({ limits: { requestsPerMinute: 1e9, rooms: 5000 } }))
  const child = fork(`${outdir}/main.js`, {
    cwd: folder,
    env: { PORT: '0', BLOCKS_CONFIG: 'config.json' },
    execArgv: ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href],
    silent: true,
  })
  child.on('exit', () => removeFolder(folder))
  const { ready, stop } = watch(child, /server is at (\S+)\n/)
  const [, url] = await ready

  async function usage(collect = false) {
    child.send({ collect })
    const [answer] = await once(child, 'message')
    return answer
  }
  return { url, usage, stop }
}
