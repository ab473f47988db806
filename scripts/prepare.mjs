// npm cannot install one folder of a repository. So an install from a git URL gets the root package, `blocks`, and
// this script fills its `dist` with the packages, less the server. It needs npm alone.
import { execSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { ROOT_PACKAGES, root } from './workspace.mjs'

/** npm knows nothing of `workspace:*`, so the builds find each other through these links. */
function link(name) {
  const path = join(root, 'node_modules/@blocks', name)
  mkdirSync(dirname(path), { recursive: true })
  if (!existsSync(path)) symlinkSync(join(root, 'packages', name), path, 'junction')
}

/** Points a file's imports of `@blocks/core` at the copy beside it, so that there is one engine. */
function importCoreFromBeside(file) {
  const core = relative(dirname(file), join(root, 'dist/core')).replaceAll(sep, '/')
  const extension = /\.c[jt]s$/.test(file) ? 'cjs' : 'js'
  const code = readFileSync(file, 'utf8')
    .replace(
      /(["'])@blocks\/core(?:\/(\w+))?\1/g,
      (_, quote, entry = 'index') => `${quote}${core}/${entry}.${extension}${quote}`,
    )
    // Messages and comments name the imports as this kind of install spells them.
    .replaceAll('@blocks/', 'blocks/')
  writeFileSync(file, code)
}

function assemble() {
  rmSync(join(root, 'dist'), { recursive: true, force: true })
  for (const name of ROOT_PACKAGES) {
    link(name)
    execSync('npm run build', { cwd: join(root, 'packages', name), stdio: 'inherit' })
    cpSync(join(root, 'packages', name, 'dist'), join(root, 'dist', name), { recursive: true })
  }
  for (const path of readdirSync(join(root, 'dist/react'), { recursive: true })) {
    if (/\.c?[jt]s$/.test(path)) importCoreFromBeside(join(root, 'dist/react', path))
  }
}

// Every install inside the workspace runs `prepare` too, and has no use for it.
const { INIT_CWD = root, npm_lifecycle_event: event } = process.env
const isOwnInstall = event === 'prepare' && (realpathSync(INIT_CWD) + sep).startsWith(root + sep)
if (!isOwnInstall) assemble()
