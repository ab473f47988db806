// Builds what browser tests load, in a few seconds, by leaving out the type declarations and the element's manifest.
// With the argument `demo`, it builds the demo too. With `scripts`, it builds only the scripts and the server, which
// is all that the demo needs while it is served from its source.
import { execSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from './workspace.mjs'

const run = (folder, command) => execSync(`pnpm exec ${command}`, { cwd: join(root, folder), stdio: 'inherit' })

if (!process.argv.includes('scripts')) {
  for (const name of ['core', 'react']) run(`packages/${name}`, 'tsup --no-dts --silent')
  run(
    'packages/react',
    'esbuild src/styles/published.css --bundle --supported:nesting=false --log-level=warning --outfile=dist/styles.css',
  )
}
for (const folder of ['packages/embed', 'apps/admin']) run(folder, 'node build.mjs')
run('packages/server', 'node build.mjs quick')
if (process.argv.includes('demo')) run('apps/demo', 'vite build --logLevel warn')
