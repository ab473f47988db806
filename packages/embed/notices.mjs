// The script has other people's code inside, and their licences ask that their notices go with it.
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const here = (path) => new URL(path, import.meta.url)

function notice(name, importer) {
  const folder = dirname(createRequire(here(importer)).resolve(`${name}/package.json`))
  const read = (file) => readFileSync(join(folder, file), 'utf8')
  return `${name} ${JSON.parse(read('package.json')).version}\n\n${read('LICENSE').trim()}\n`
}

const notices = [notice('preact', './package.json'), notice('zustand', '../react/package.json')]

writeFileSync(
  here('dist/THIRD-PARTY-NOTICES.txt'),
  ['blocks-game.js includes this software.\n', ...notices].join('\n---\n\n'),
)
