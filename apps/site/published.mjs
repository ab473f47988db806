import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const isVersion = (name) => /^\d+\.\d+\.\d+/.test(name)

/** Replaces the published site with the built one. Other people's pages name the versions' folders, so none of those changes. */
export function updatePublished(published, built) {
  const again = readdirSync(built).find((name) => isVersion(name) && existsSync(join(published, name)))
  if (again) throw new Error(`${again} is already published. Raise the version in package.json.`)

  mkdirSync(published, { recursive: true })
  // Only what the site itself has is replaced, so the host's own files stay, such as `.git` and `CNAME`.
  for (const name of readdirSync(built)) {
    rmSync(join(published, name), { recursive: true, force: true })
    cpSync(join(built, name), join(published, name), { recursive: true })
  }
}
