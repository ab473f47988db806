// The compose file and the proxy's configuration, with programs on loopback in place of their containers.
import { execFileSync, spawn } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, it, onTestFinished } from 'vitest'
import { parse } from 'yaml'
import { OWNER_TOKEN, ownerAt } from './testing/contest.mjs'
import { freePort, makeFolder, removeFolder, watch } from './testing/processes.mjs'
import { askerAt } from './testing/program.mjs'
import { openPostgresAndRedis } from './testing/stores.mjs'
import { join, programForTest, times } from './testing/suite.mjs'
import { begin, visit } from './testing/visitor.mjs'

const inDeploy = (name) => fileURLToPath(new URL(`../../../deploy/${name}`, import.meta.url))

function readServices(variables) {
  const text = readFileSync(inDeploy('compose.yaml'), 'utf8')
  const filled = text.replace(/\$\{(\w+).*?\}/g, (_, name) => variables[name] ?? '')
  return parse(filled, { merge: true }).services
}

/** Caddy, with plain HTTP on loopback, and the programs' addresses for the services' names. */
async function startProxy(host, programs) {
  const folder = makeFolder('proxy')
  const env = { PATH: process.env.PATH, HOME: folder, BLOCKS_DOMAIN: `http://${host}` }
  const adapted = execFileSync('caddy', ['adapt', '--config', inDeploy('Caddyfile')], { env, encoding: 'utf8' })
  const config = JSON.parse(adapted.replace(/"(\w+):8080"/g, (_, name) => `"${new URL(programs[name].url).host}"`))
  config.admin = { disabled: true }
  Object.assign(config.apps.http.servers.srv0, { listen: [host], automatic_https: { disable: true } })
  writeFileSync(`${folder}/caddy.json`, JSON.stringify(config))
  const caddy = watch(spawn('caddy', ['run', '--config', `${folder}/caddy.json`], { env }), /serving initial/)
  onTestFinished(() => caddy.stop('SIGKILL').then(() => removeFolder(folder)))
  await caddy.ready
  return { url: `http://${host}`, ask: askerAt(`http://${host}`) }
}

it(
  'serves boards and rooms from two processes behind the proxy, and goes on when one dies',
  { timeout: 120_000 },
  async () => {
    const store = await openPostgresAndRedis()
    onTestFinished(store.close)
    const [places, host] = [await store.fresh(), `127.0.0.1:${await freePort()}`]
    const services = readServices({ BLOCKS_DOMAIN: host, BLOCKS_ADMIN_TOKEN: OWNER_TOKEN, POSTGRES_PASSWORD: 'unused' })
    expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['proxy'])
    const start = ({ environment }) => programForTest({ env: { ...environment, ...places, LOG_LEVEL: 'info' } })
    const [one, two] = await Promise.all([services.one, services.two].map(start))
    const proxy = await startProxy(host, { one, two })

    const owner = ownerAt(proxy)
    await owner.post('/boards', {
      id: 'cafe',
      mode: 'ultra',
      rewards: [{ score: 1, text: 'A cup', codes: ['A', 'B'] }],
    })
    expect((await owner.get('/status')).problems).toEqual([])
    await proxy.ask('GET', '/api/boards', { headers: { 'x-forwarded-for': '192.0.2.1' } })

    const pairs = []
    for (const [room, first] of Object.entries({ one, two })) {
      const pair = [await visit(first, { room }), await visit(proxy, { room })]
      expect(pair[1].reservation.room.publicAddress).toBe(`${host}/${room}`)
      pairs.push(pair)
    }
    await Promise.all(pairs.map((pair) => begin(...pair)))
    expect((await (await join(proxy)).play('cafe')).reward.code).toBe('A')
    for (const program of [one, two]) {
      expect(program.output()).toContain('"url":"/api/')
      expect(program.output()).not.toContain('192.0.2.1')
    }

    await one.kill()
    expect(await times(4, async () => (await proxy.ask('GET', '/healthz')).status)).toEqual([200, 200, 200, 200])
    expect((await (await join(proxy)).play('cafe')).reward.code).toBe('B')
    pairs[1][1].game().end()
    await pairs[1][0].sees({ status: 'over' })
  },
)
