import { createHash } from 'node:crypto'
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { root, VERSION } from '../../../scripts/workspace.mjs'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** What makes the demo's first page the front of a site. Sites that show link previews want a whole address. */
const headOf = (address) => `
    <meta name="blocks-site" />
    <meta name="theme-color" content="#19666f" />
    <meta property="og:type" content="website" />
    <meta property="og:title" content="Blocks" />
    <meta property="og:description" content="A falling-block game to play here, or to put on your own site." />
    <meta property="og:image" content="${address ? new URL('preview.png', address) : 'preview.png'}" />
    <meta name="twitter:card" content="summary_large_image" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <script type="module" src="install.js"></script>
  `

/** The files that the demo needs to be played, each with a hash that tells a later worker whether to fetch it again. */
const filesToKeep = (site) =>
  readdirSync(site, { recursive: true })
    .filter((path) => !path.startsWith(VERSION) && statSync(join(site, path)).isFile())
    .map((path) => ({
      url: path.replaceAll(sep, '/'),
      revision: createHash('sha256')
        .update(readFileSync(join(site, path)))
        .digest('hex')
        .slice(0, 16),
    }))

/** Copies the built demo to an empty folder, and makes it installable and playable offline. */
export async function writeDemo(site, address) {
  cpSync(join(root, 'apps/demo/dist'), site, { recursive: true })
  cpSync(here('public'), site, { recursive: true })
  const front = join(site, 'index.html')
  writeFileSync(front, readFileSync(front, 'utf8').replace('</head>', `${headOf(address)}</head>`))

  await build({
    entryPoints: [here('offline.js')],
    outdir: site,
    bundle: true,
    minify: true,
    define: { 'self.FILES': JSON.stringify(filesToKeep(site)), 'process.env.NODE_ENV': '"production"' },
  })
  cpSync(join(root, 'docs/screenshot.png'), join(site, 'preview.png'))
  // Without it, GitHub Pages leaves out files whose names begin with an underscore.
  writeFileSync(join(site, '.nojekyll'), '')
}
