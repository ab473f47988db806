// npm cannot install one folder of a repository. So an install from a git URL gets the root package, `blocks`, and
// this script fills its `dist` with the packages, less the server. It needs npm alone.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { writeRootDist } from './packing/root-dist.mjs'
import { manifestOf, ROOT_PACKAGES, root } from './workspace.mjs'

/** npm knows nothing of `workspace:*`, so the builds find each other through these links. */
function link(name) {
  const path = join(root, 'node_modules/@blocks', name)
  mkdirSync(dirname(path), { recursive: true })
  if (!existsSync(path)) symlinkSync(join(root, 'packages', name), path, 'junction')
}

function assemble() {
  for (const name of ROOT_PACKAGES) {
    link(name)
    execSync('npm run build', { cwd: join(root, 'packages', name), stdio: 'inherit' })
  }
  writeRootDist(join(root, 'dist'), manifestOf().name)
}

// Every install inside the workspace runs `prepare` too, and has no use for it.
const { INIT_CWD = root, npm_lifecycle_event: event } = process.env
const isOwnInstall = event === 'prepare' && (realpathSync(INIT_CWD) + sep).startsWith(root + sep)
if (!isOwnInstall) assemble()
