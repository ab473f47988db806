import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { VERSION } from '../../scripts/workspace.mjs'
import { sourceAliases } from '../../source-aliases.mjs'
import { withServer } from './with-server.mjs'

const BUILT = dirname(createRequire(import.meta.url).resolve('@blocks/embed/blocks-game.js'))
const SCRIPTS = readdirSync(BUILT).filter((name) => /^(blocks-[\w-]+\.js|THIRD-PARTY-NOTICES\.txt)$/.test(name))
const read = (name) => readFileSync(join(BUILT, name))

/** Puts the built widgets and their languages in this version's folder, as the site has them, for the Embed page. */
const widgetScripts = {
  name: 'widget-scripts',
  configureServer({ middlewares }) {
    for (const name of SCRIPTS) {
      middlewares.use(`/${VERSION}/${name}`, (_, response) =>
        response.setHeader('Content-Type', 'text/javascript').end(read(name)),
      )
    }
  },
  generateBundle() {
    for (const name of SCRIPTS) this.emitFile({ type: 'asset', fileName: `${VERSION}/${name}`, source: read(name) })
  },
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [react(), withServer(), widgetScripts],
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    // The game's styles need these browsers anyway, and a rewritten light-dark() would not follow its themes.
    cssTarget: ['chrome125', 'firefox128', 'safari17.5'],
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
    rolldownOptions: { input: ['index.html', 'embed.html', 'frame.html'] },
  },
})
