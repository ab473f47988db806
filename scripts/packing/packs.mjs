import { execSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import validateName from 'validate-npm-package-name'
import { ALL_PACKAGES, manifestOf, root, VERSION } from '../workspace.mjs'
import { writeManual } from './manual.mjs'
import { respell, writeRootDist } from './root-dist.mjs'

/** What only the workspace needs. */
const LEFT_OUT = ['private', 'packageManager', 'scripts', 'devDependencies', 'files']

/** Packs what `fill` writes to an empty folder, and gives the file. Its name has no version, so that steps that name it last. */
function pack(manifest, destination, fill) {
  const folder = mkdtempSync(join(tmpdir(), 'blocks-pack-'))
  try {
    const fields = Object.entries({ name: manifest.name, version: VERSION, ...manifest })
    const published = Object.fromEntries(fields.filter(([field]) => !LEFT_OUT.includes(field)))
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(published, null, 2)}\n`)
    cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE'))
    fill(folder)
    const [{ filename }] = JSON.parse(execSync('npm pack --json --loglevel=error', { cwd: folder }))
    const file = join(destination, filename.replace(`-${VERSION}.tgz`, '.tgz'))
    mkdirSync(destination, { recursive: true })
    cpSync(join(folder, filename), file)
    return file
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Packs each built package. */
export const packEach = (destination) =>
  ALL_PACKAGES.map((name) =>
    pack(manifestOf(`packages/${name}`), destination, (folder) => {
      cpSync(join(root, 'packages', name, 'dist'), join(folder, 'dist'), { recursive: true })
      writeManual(folder, `packages/${name}/README.md`)
    }),
  )

/** Packs all but the server as one package, which can be published under `name`. */
export function packAsOne(destination, name) {
  const { errors = [], warnings = [], validForNewPackages } = validateName(name)
  if (!validForNewPackages) throw new Error(`"${name}" cannot be an npm name: ${[...errors, ...warnings].join('; ')}.`)
  return pack({ ...manifestOf(), name }, destination, (folder) => {
    writeRootDist(join(folder, 'dist'), name)
    writeManual(folder, 'README.md', (text) => respell(text, name))
  })
}
