// The script has zustand inside, whose licence asks that its notice goes with it.
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const here = (path) => new URL(path, import.meta.url)

const fromReact = createRequire(here('../react/package.json'))
const manifest = fromReact.resolve('zustand/package.json')
const licence = readFileSync(join(dirname(manifest), 'LICENSE'), 'utf8')

writeFileSync(
  here('dist/THIRD-PARTY-NOTICES.txt'),
  `blocks-game.js includes this software.\n\nzustand ${fromReact(manifest).version}\n\n${licence}`,
)
