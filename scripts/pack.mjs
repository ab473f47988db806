// Packs the built packages into the folder given, or `packs`.
import { execSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { ALL_PACKAGES, root } from './workspace.mjs'

const folder = resolve(process.argv[2] ?? join(root, 'packs'))

for (const name of ALL_PACKAGES) {
  // pnpm, unlike npm, puts version numbers in place of `workspace:`.
  const report = execSync(`pnpm pack --json --pack-destination "${folder}"`, { cwd: join(root, 'packages', name) })
  console.log(JSON.parse(report).filename)
}
