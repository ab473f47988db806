import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { inRepo, listen } from './serve.mjs'

/**
 * Serves the folder `blocks` from an origin of its own, as a host's file server would. `asked` lists the files that
 * were asked for. Those whose names match `failing` get 503, and those that match `held` wait for `release()`.
 */
export async function serveBlocks() {
  let release
  const released = new Promise((resolve) => (release = resolve))
  const folder = { asked: [], failing: undefined, held: undefined, caching: 'max-age=60', release }
  const server = await listen(async ({ url }, response) => {
    const name = basename(new URL(url, server.url).pathname)
    folder.asked.push(name)
    if (folder.held?.test(name)) await released
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }
    if (folder.failing?.test(name)) return response.writeHead(503, { ...headers, 'cache-control': 'no-store' }).end()
    const code = await readFile(inRepo(`packages/embed/dist/blocks/${name}`)).catch(() => null)
    response.writeHead(code ? 200 : 404, { ...headers, 'cache-control': folder.caching }).end(code)
  })
  const script = `<script type="module" src="${server.url}/blocks/blocks.js"></script>`
  return Object.assign(folder, server, { script })
}
