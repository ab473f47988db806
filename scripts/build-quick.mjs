// Builds what browser tests load, in a few seconds, by leaving out the type declarations and the element's manifest.
// With the argument `demo`, it builds the demo too.
import { execSync } from 'node:child_process'
import { join } from 'node:path'
import { ALL_PACKAGES, root } from './workspace.mjs'

const run = (folder, command) => execSync(`pnpm exec ${command}`, { cwd: join(root, folder), stdio: 'inherit' })

for (const name of ALL_PACKAGES) {
  run(`packages/${name}`, ['embed', 'server'].includes(name) ? 'node build.mjs' : 'tsup --no-dts --silent')
}
run(
  'packages/react',
  'esbuild src/styles/index.css --bundle --supported:nesting=false --log-level=warning --outfile=dist/styles.css',
)
if (process.argv.includes('demo')) run('apps/demo', 'vite build --logLevel warn')
