import { existsSync, readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import serveStatic from '@fastify/static'
import type { Services } from '../server'

/** The build copies the widget's scripts beside the program. */
const WIDGET = fileURLToPath(new URL('widget', import.meta.url))

/** Tells a page that a server stands behind it, and what not to offer. On a static host the page has no such tag. */
function serverTag({ online, boards }: Services['config']) {
  const lacking = [!online && 'online', !boards.has('daily') && 'daily'].filter(Boolean).join(' ')
  return `<meta name="blocks-server" content="./"${lacking && ` data-without="${lacking}"`} />`
}

/** Serves the widget's scripts, and the folder that `BLOCKS_SITE` names. */
export async function serveFiles({ app, config, environment: { BLOCKS_SITE } }: Services) {
  const site = BLOCKS_SITE && resolve(BLOCKS_SITE)
  if (site && !existsSync(site)) throw new Error(`BLOCKS_SITE: there is no folder ${site}.`)
  await app.register(serveStatic, { root: site ? [WIDGET, site] : WIDGET, dotfiles: 'ignore', suppressWarning: true })
  if (!site) return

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
