import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { makeFolder, removeFolder } from '../testing/processes.mjs'
import { join, onEachStore, programForSuite, programForTest, refused } from '../testing/suite.mjs'
import { networkOf } from './limits'

/** Sends the start of a request, and gives all that comes back. */
async function sendStart(program, head, start, { hangUp }) {
  const socket = connect(new URL(program.url).port, '127.0.0.1')
  await once(socket, 'connect')
  socket[hangUp ? 'end' : 'write'](`${head}\r\nHost: localhost\r\nContent-Type: application/json\r\n\r\n${start}`)
  return (await socket.setEncoding('utf8').toArray()).join('')
}

// Addresses kept for documentation. They are only ever the text of a header.
const from = (address) => ({ headers: { 'x-forwarded-for': address } })
const statusesOf = async (count, ask) =>
  (await Promise.all(Array.from({ length: count }, ask))).map(({ status }) => status)
const countOf = (statuses, wanted) => statuses.filter((status) => status === wanted).length

onEachStore((store) => {
  const config = { origins: ['https://example.com'], limits: { requestsPerMinute: 50, newPlayersPerHour: 3 } }
  const program = programForSuite(store, { config })

  it('refuses a body that is huge without waiting for it, and one that is cut off', async () => {
    const head = (path, length) => `POST ${path} HTTP/1.1\r\nContent-Length: ${length}`
    expect(await sendStart(program, head('/api/runs/1', 1e9), '{', {})).toMatch(/^HTTP\/1.1 413[^]*too-large.*512000/)
    expect(await sendStart(program, head('/api/players', 1e5), '{', {})).toMatch(/^HTTP\/1.1 413/)
    expect(await sendStart(program, head('/api/players', 99), '{"na', { hangUp: true })).toMatch(/^HTTP\/1.1 400/)
    expect((await program.ask('POST', '/api/runs/1', { body: { replay: 'x'.repeat(600_000) } })).status).toBe(413)
    expect((await (await join(program)).play('daily')).rank).toBe(1)
  })

  it.each(['{"name": "A', 'name=A', '\0', 'null', '', '['.repeat(7000)])('refuses body %# with a 400', async (body) => {
    expect(await program.ask('POST', '/api/players', { body })).toEqual(refused(400, 'bad-request', /JSON/))
  })

  it('reads JSON under any label, and refuses a broken path in the usual form', async () => {
    const headers = { 'content-type': 'text/plain' }
    expect((await program.ask('POST', '/api/players', { body: '\ufeff{"name":"A"}', headers })).status).toBe(201)
    expect(await program.ask('GET', '/api/boards/%E0')).toEqual(refused(400, 'bad-request'))
  })

  it('turns away a flood from one address behind a proxy, whatever it claims, and serves the others', async () => {
    const flood = await statusesOf(120, (_, index) =>
      program.ask('GET', '/api/boards', from(`192.0.2.${index}, 203.0.113.1`)),
    )
    expect([countOf(flood, 200), countOf(flood, 429)]).toEqual([50, 70])
    const { headers } = await fetch(`${program.url}/api/boards`, from('203.0.113.1'))
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0)
    expect((await program.ask('GET', '/api/boards', from('203.0.113.2'))).status).toBe(200)
    expect((await program.ask('GET', '/healthz', from('203.0.113.1'))).status).toBe(200)
  })

  it('limits the new players of one address', async () => {
    const made = await statusesOf(5, () =>
      program.ask('POST', '/api/players', { body: { name: 'A' }, ...from('203.0.113.3') }),
    )
    expect([countOf(made, 201), countOf(made, 429)]).toEqual([3, 2])
  })

  it('answers the pages of its origins, and no others', async () => {
    const askFrom = (origin, method) =>
      fetch(`${program.url}/api/boards`, { method, headers: { origin, 'access-control-request-method': 'POST' } })
    for (const method of ['OPTIONS', 'GET']) {
      const { ok, headers } = await askFrom('https://example.com', method)
      expect([ok, headers.get('access-control-allow-origin')]).toEqual([true, 'https://example.com'])
    }
    const { status, headers } = await askFrom('https://example.org', 'GET')
    expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null])
    expect((await askFrom(program.url, 'GET')).status).toBe(200)
  })

  it('believes no forwarded address from what is not its proxy, and shares the count through Redis', async () => {
    const options = { env: await store.fresh(), config: { proxies: [], limits: { requestsPerMinute: 10 } } }
    const programs = [await programForTest(options), ...(store.redis ? [await programForTest(options)] : [])]
    const flood = await statusesOf(30, (_, index) =>
      programs[index % programs.length].ask('GET', '/api/boards', from(`192.0.2.${index}`)),
    )
    expect([countOf(flood, 200), countOf(flood, 429)]).toEqual([10, 20])
  })
})

it('counts a network of IPv6 addresses as one, and an IPv4 address in either spelling', () => {
  expect(networkOf('2001:db8:0:1::5')).toBe(networkOf('2001:DB8::1:ffff:0:0:1'))
  expect(networkOf('2001:db8:0:2::5')).not.toBe(networkOf('2001:db8:0:1::5'))
  expect(networkOf('::ffff:192.0.2.1')).toBe(networkOf('192.0.2.1'))
})

it('serves a site, and tells its pages that a server stands behind them', async () => {
  const site = makeFolder('site')
  onTestFinished(() => removeFolder(site))
  const files = { 'index.html': '<head></head>Hello', 'a.css': 'a {}', '.secret': 'x' }
  for (const [name, text] of Object.entries(files)) writeFileSync(`${site}/${name}`, text)
  const { ask } = await programForTest({ env: { BLOCKS_SITE: site } })
  expect((await ask('GET', '/?mode=ultra')).body).toBe('<head><meta name="blocks-server" content="./" /></head>Hello')
  expect((await ask('GET', '/a.css')).body).toBe('a {}')
  for (const path of ['/.secret', '/main.js']) expect(await ask('GET', path)).toEqual(refused(404, 'not-found'))
})

it.each([
  [{ online: false }, 'online'],
  [{ online: false, boards: { sprint: { mode: 'sprint' } } }, 'online daily'],
])('tells its pages what it lacks: %j', async (config, lacking) => {
  const site = makeFolder('site')
  onTestFinished(() => removeFolder(site))
  writeFileSync(`${site}/index.html`, '<head></head>')
  const { ask } = await programForTest({ env: { BLOCKS_SITE: site }, config })
  expect((await ask('GET', '/')).body).toContain(`content="./" data-without="${lacking}" />`)
})
