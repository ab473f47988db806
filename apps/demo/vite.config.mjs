import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { sourceAliases } from '../../source-aliases.mjs'
import { withServer } from './with-server.mjs'

const SCRIPT = 'blocks-game.js'
const readScript = () => readFileSync(createRequire(import.meta.url).resolve(`@blocks/embed/${SCRIPT}`))

/** Puts the built widget beside the pages, byte for byte, for the Embed page to hand out. */
const widgetScript = {
  name: 'widget-script',
  configureServer({ middlewares }) {
    middlewares.use(`/${SCRIPT}`, (_, response) => {
      response.setHeader('Content-Type', 'text/javascript').end(readScript())
    })
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: SCRIPT, source: readScript() })
  },
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [react(), withServer(), widgetScript],
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    // The game's styles need these browsers anyway, and a rewritten light-dark() would not follow its themes.
    cssTarget: ['chrome125', 'firefox128', 'safari17.5'],
    rolldownOptions: { input: ['index.html', 'embed.html', 'frame.html'] },
  },
})
