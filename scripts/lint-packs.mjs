// Runs publint and attw on the files that a user would install.
import { execSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from './workspace.mjs'

/** The classic scripts are for a script tag, and have no types. */
const SCRIPTS = readdirSync(join(root, 'packages/embed/dist')).filter((file) => file.startsWith('blocks-'))

const folder = mkdtempSync(join(tmpdir(), 'blocks-packs-'))
const run = (command) => execSync(`pnpm exec ${command}`, { cwd: root, stdio: 'inherit' })

try {
  run(`node scripts/pack.mjs "${folder}"`)
  for (const file of readdirSync(folder)) {
    run(`publint run --strict "${join(folder, file)}"`)
    // Nothing may ask the registry about these packages' names.
    run(
      `attw "${join(folder, file)}" --no-definitely-typed --format ascii --no-color --exclude-entrypoints ${SCRIPTS.join(' ')}`,
    )
  }
} finally {
  rmSync(folder, { recursive: true })
}
