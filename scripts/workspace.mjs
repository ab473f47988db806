import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The root of the repository. */
export const root = dirname(dirname(fileURLToPath(import.meta.url)))

/** The folders in `packages`, each after those that it needs. */
export const PACKAGES = ['core', 'react', 'embed']
