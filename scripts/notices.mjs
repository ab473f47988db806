// The scripts have other people's packages inside, whose licences ask that their notices go with them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/

/** The packages that these files belong to. */
export function packagesOf(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []))
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file))
    if (!file) throw new Error(`${name} has no licence file to pass on.`)
    return { name, version, license, text: readFileSync(join(folder, file), 'utf8').trim() }
  })
}

/** A script's first line. People copy the script alone, so it names each copyright holder itself. */
export function bannerOf(packages) {
  const credits = packages.map(({ name, license, text }) =>
    [name, license, text.match(/^\s*(Copyright \(c\).*)/im)?.[1].trim()].filter(Boolean).join(', '),
  )
  const includes = packages.length ? ` Includes ${credits.join('; ')}. See THIRD-PARTY-NOTICES.txt.` : ''
  return `/*! Blocks, MIT.${includes} */\n`.normalize('NFD').replace(/[\u0080-\uffff]/g, '')
}

/** `scripts` has each script's packages, by its file's name. */
export function noticesOf(scripts) {
  const contents = Object.entries(scripts).map(
    ([file, packages]) => `${file} includes ${packages.map(({ name }) => name).join(', ')}.`,
  )
  const notices = Object.values(scripts)
    .flat()
    .map(({ name, version, text }) => `${name} ${version}\n\n${text}`)
  return `${[contents.join('\n'), ...new Set(notices)].join('\n\n----\n\n')}\n`
}
