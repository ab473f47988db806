import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'

/** A path from the root of the repository. */
export const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

/** Runs a request handler on a free loopback port. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}

/** Serves a folder, under `base` if one is given, such as `/games/blocks`. */
export async function serveFolder(folder, base = '') {
  const files = sirv(folder, { dev: true })
  const server = await listen((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end()
    request.url = request.url.slice(base.length)
    files(request, response)
  })
  return { ...server, url: server.url + base }
}
