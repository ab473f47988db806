import { existsSync, readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import serveStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import type { Services } from '../server'

/** Such a name is only ever given to one content. Any other file is checked with the server before each use. */
const HASHED = /-[\da-f]{6,}\.js(\.br|\.gz)?$/

/** Serves a folder that the build has put beside the program, with the compressed copies that it made. */
export function serveBuilt(scope: FastifyInstance, folder: string, prefix: string, headers: Record<string, string>) {
  return scope.register(serveStatic, {
    root: fileURLToPath(new URL(folder, import.meta.url)),
    prefix,
    wildcard: false,
    index: false,
    globIgnore: ['**/*.{br,gz,html}'],
    preCompressed: true,
    suppressWarning: true,
    cacheControl: false,
    setHeaders(reply, file) {
      const cache = HASHED.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache'
      reply.headers({ ...headers, 'cache-control': cache })
    },
  })
}

/** Tells a page that a server stands behind it, and what not to offer. On a static host the page has no such tag. */
function serverTag({ online, boards }: Services['config']) {
  const lacking = [!online && 'online', !boards.has('daily') && 'daily'].filter(Boolean).join(' ')
  return `<meta name="blocks-server" content="./"${lacking && ` data-without="${lacking}"`} />`
}

/** Serves the widget's scripts, and the folder that `BLOCKS_SITE` names. */
export async function serveFiles({ app, config, environment: { BLOCKS_SITE } }: Services) {
  const site = BLOCKS_SITE && resolve(BLOCKS_SITE)
  if (site && !existsSync(site)) throw new Error(`BLOCKS_SITE: there is no folder ${site}.`)
  // `origins` says who may call the routes. The scripts are for anyone, as a copy of them would be.
  await app.register(
    async (scope) => void (await serveBuilt(scope, 'widget', '/', { 'access-control-allow-origin': '*' })),
  )
  if (!site) return

  await app.register(serveStatic, { root: site, dotfiles: 'ignore', decorateReply: false })
  for (const page of readdirSync(site).filter((name) => /^[\w-]+\.html$/.test(name))) {
    for (const path of page === 'index.html' ? ['/', `/${page}`] : [`/${page}`]) {
      app.get(path, async (_, reply) => {
        const html = await readFile(join(site, page), 'utf8')
        reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache')
        return html.replace(/<\/head>/i, `${serverTag(config)}$&`)
      })
    }
  }
}
