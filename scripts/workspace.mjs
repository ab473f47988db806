import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The root of the repository. */
export const root = dirname(dirname(fileURLToPath(import.meta.url)))

/** The manifest of a folder of the repository, or of its root. */
export const manifestOf = (folder = '.') => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'))

/** The version of Blocks. Only the root's manifest has it; each package is given it as it is packed. */
export const VERSION = manifestOf().version

/** The packages that an install from a git URL holds, each after those that it needs. */
export const ROOT_PACKAGES = ['core', 'react', 'embed']

const folders = readdirSync(join(root, 'packages')).filter((name) =>
  existsSync(join(root, 'packages', name, 'package.json')),
)

/** Every folder in `packages`. Those that are not in the root package, such as the server, come last. */
export const ALL_PACKAGES = [...new Set([...ROOT_PACKAGES, ...folders])]
