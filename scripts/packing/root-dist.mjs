import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { ROOT_PACKAGES, root } from '../workspace.mjs'

/** Spells the packages' names as entries of the one package `name`. */
export const respell = (text, name) => text.replace(/@blocks\/(?=core|react|embed)/g, `${name}/`)

/** Points a file's imports of `@blocks/core` at the copy beside it, so that there is one engine. */
function importCoreFromBeside(code, file, dist) {
  const core = relative(dirname(file), join(dist, 'core')).replaceAll(sep, '/')
  const extension = /\.c[jt]s$/.test(file) ? 'cjs' : 'js'
  return code.replace(
    /(["'])@blocks\/core(?:\/(\w+))?\1/g,
    (_, quote, entry = 'index') => `${quote}${core}/${entry}.${extension}${quote}`,
  )
}

/** Fills `dist` with the built packages, less the server, as the one package `name`. */
export function writeRootDist(dist, name) {
  rmSync(dist, { recursive: true, force: true })
  for (const folder of ROOT_PACKAGES) {
    cpSync(join(root, 'packages', folder, 'dist'), join(dist, folder), { recursive: true })
  }
  for (const path of readdirSync(join(dist, 'react'), { recursive: true })) {
    if (!/\.c?[jt]s$/.test(path)) continue
    const file = join(dist, 'react', path)
    // Messages and comments name the imports too.
    writeFileSync(file, respell(importCoreFromBeside(readFileSync(file, 'utf8'), file, dist), name))
  }
}
