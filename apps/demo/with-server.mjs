import { fork } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../..', import.meta.url))

/** The server's routes. The last is a room's WebSocket, at `/process/room`. */
const ROUTES = ['/api/', '/healthz', '/admin', '/blocks/', '^/[\\w-]+/[\\w-]+\\?sessionId=']

/** Starts the built server on a free port, and gives its address and its process. */
function startServer(token) {
  const env = { ...process.env, BLOCKS_ADMIN_TOKEN: token, HOST: '127.0.0.1', PORT: '0' }
  const stdio = ['ignore', 'pipe', 'inherit', 'ipc']
  const child = fork('packages/server/dist/main.js', { cwd: root, env, stdio, execArgv: [] })
  return new Promise((resolve, reject) => {
    child.on('exit', () => reject(new Error('The Blocks server did not start. If it is not built, run `pnpm build`.')))
    createInterface(child.stdout).on('line', (line) => {
      const url = /server is at (\S+)/.exec(line)?.[1]
      if (url) resolve({ url, child })
      else console.log(line)
    })
  })
}

/** While developing, runs the Blocks server behind the demo, at the demo's own address. */
export function withServer() {
  const ownToken = process.env.BLOCKS_ADMIN_TOKEN?.trim()
  const token = ownToken || randomBytes(24).toString('base64url')
  let server
  return {
    name: 'with-server',
    apply: (_, { command, isPreview }) => command === 'serve' && !isPreview,
    async config() {
      server = await startServer(token)
      const proxy = ROUTES.map((route) => [route, { target: server.url, ws: true, xfwd: true }])
      return { server: { proxy: Object.fromEntries(proxy) } }
    },
    configureServer(vite) {
      const { printUrls } = vite
      vite.printUrls = () => {
        printUrls()
        // A token that someone chose may be in use elsewhere, so it is not printed.
        console.log(`  The owner's page: ${vite.resolvedUrls.local[0]}admin${ownToken ? '' : `#token=${token}`}`)
      }
    },
    transformIndexHtml: () => [{ tag: 'meta', attrs: { name: 'blocks-server', content: '/' } }],
    closeBundle: () => void server.child.kill(),
  }
}
