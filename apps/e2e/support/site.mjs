import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { build } from 'esbuild'
import { inRepo, listen } from './serve.mjs'

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' }

const read = (path) => () => readFile(inRepo(path))

const bundleReactPage =
  (mode, page = 'react') =>
  async () => {
    const { outputFiles } = await build({
      entryPoints: [inRepo(`apps/e2e/fixtures/hosts/${page}.js`)],
      bundle: true,
      write: false,
      define: { 'process.env.NODE_ENV': `"${mode}"` },
      minify: mode === 'production',
      // The workspace's own settings would lead to the packages' source, not to what is built.
      tsconfigRaw: {},
      logLevel: 'error',
    })
    return outputFiles[0].text
  }

const WIDGET_SCRIPTS = readdirSync(inRepo('packages/embed/dist')).filter((file) => file.startsWith('blocks-'))

const FOLDER = readdirSync(inRepo('packages/embed/dist/blocks')).map((file) => `blocks/${file}`)

const SOURCES = {
  ...Object.fromEntries(
    [...WIDGET_SCRIPTS, ...FOLDER].map((file) => [`/${file}`, read(`packages/embed/dist/${file}`)]),
  ),
  '/blocks-module.js': read('packages/embed/dist/index.js'),
  '/styles.css': read('packages/react/dist/styles.css'),
  '/probes.js': read('apps/e2e/fixtures/hosts/probes.js'),
  '/widget.js': read('apps/e2e/fixtures/hosts/widget.js'),
  '/react.js': bundleReactPage('production'),
  '/react-development.js': bundleReactPage('development'),
  '/own-buttons.js': bundleReactPage('production', 'own-buttons'),
  '/favicon.ico': () => '',
}

export const script = (path) => `<script src="${path}"></script>`

export const documentOf = (head, body) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A host page</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">${head}</head><body>${body}</body></html>`

/** Serves the built packages, each read or bundled once, and the pages that tests add. */
export async function serveSite() {
  const files = new Map()
  const server = await listen(async ({ url }, response) => {
    if (!files.has(url) && url in SOURCES) files.set(url, { content: SOURCES[url]() })
    if (!files.has(url)) return response.writeHead(404).end()
    const { content, headers } = files.get(url)
    const body = await content
    response.writeHead(200, { 'content-type': TYPES[extname(url)] ?? 'image/x-icon', ...headers }).end(body)
  })
  return {
    close: server.close,
    /** Returns the new file's address. */
    add(extension, content, headers) {
      const path = `/${files.size}.${extension}`
      files.set(path, { content, headers })
      return server.url + path
    },
  }
}
