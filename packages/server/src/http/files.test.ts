// These read the built server, which has the widget's scripts and the owner's page.
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { expect, it, onTestFinished } from 'vitest'
import { makeFolder, removeFolder } from '../testing/processes.mjs'
import { programForTest } from '../testing/suite.mjs'

const BUILT = new URL('../../../embed/dist/', import.meta.url)
const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync, identity: (body) => body }

/** The bytes as they were sent, which `fetch` would decode. */
async function download(program, path, headers) {
  const [response] = await once(get(program.url + path, { headers }), 'response')
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
}

it('sends every script compressed, to any site, and has those with a hash in their name kept for good', async () => {
  const program = await programForTest({ config: { origins: ['https://example.com'] } })
  const chunks = readdirSync(new URL('blocks', BUILT)).filter((name) => name.endsWith('.js') && name !== 'blocks.js')
  expect(chunks.length).toBeGreaterThan(10)
  const whole = ['blocks-game.js', 'blocks-match.js', 'blocks-lang-de.js', 'blocks/blocks.js']
  for (const name of [...whole, ...chunks.map((chunk) => `blocks/${chunk}`)]) {
    for (const [encoding, decode] of Object.entries(DECODERS)) {
      const asked = { 'accept-encoding': encoding, origin: 'https://example.org' }
      const { headers, body } = await download(program, `/${name}?attempt=1`, asked)
      expect(decode(body).equals(readFileSync(new URL(name, BUILT))), name).toBe(true)
      expect(headers['content-encoding'] ?? 'identity').toBe(encoding)
      expect(headers, name).toMatchObject({
        'access-control-allow-origin': '*',
        'cache-control': whole.includes(name) ? 'no-cache' : 'public, max-age=31536000, immutable',
        'content-type': expect.stringMatching(/javascript/),
        vary: expect.stringMatching(/accept-encoding/),
      })
    }
  }

  const { headers } = await download(program, '/blocks/blocks.js')
  expect((await download(program, '/blocks/blocks.js', { 'if-none-match': headers.etag })).status).toBe(304)
  const missing = await download(program, '/blocks/gone-0123ab.js')
  expect([missing.status, missing.headers['cache-control']]).toEqual([404, undefined])
})

it('serves a site’s own files beside the scripts', async () => {
  const site = makeFolder('site')
  onTestFinished(() => removeFolder(site))
  mkdirSync(`${site}/blocks/1.0`, { recursive: true })
  writeFileSync(`${site}/blocks/1.0/index.html`, 'A page')
  const program = await programForTest({ env: { BLOCKS_SITE: site } })
  expect(await program.ask('GET', '/blocks/1.0/')).toEqual({ status: 200, body: 'A page' })
  expect((await program.ask('GET', '/blocks/blocks.js')).status).toBe(200)
})

it('has the owner’s page only with the owner’s token, and under a strict policy', async () => {
  const [owned, unowned] = await Promise.all([programForTest({ env: { BLOCKS_ADMIN_TOKEN: 'set' } }), programForTest()])
  for (const path of ['/admin', '/admin/', '/admin/main.js', '/admin/THIRD-PARTY-NOTICES.txt']) {
    expect([(await owned.ask('GET', path)).status, (await unowned.ask('GET', path)).status], path).toEqual([200, 404])
  }
  const policy = (await download(owned, '/admin')).headers['content-security-policy']
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/)
  expect(policy).not.toMatch(/unsafe|\*/)
})
