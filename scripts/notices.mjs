// The scripts have other people's packages inside, whose licences ask that their notices go with them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/

/** A package's licence file, or the licence in the comment that its code opens with. */
function licenceIn(folder, { name, main }) {
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file))
  if (file) return readFileSync(join(folder, file), 'utf8')
  const [comment] = /^(\/\/.*\n)*/.exec(readFileSync(join(folder, main ?? 'index.js'), 'utf8'))
  if (!comment.includes('Permission is hereby granted')) throw new Error(`${name} has no licence to pass on.`)
  return comment.replace(/^\/\/ ?/gm, '')
}

/** The packages that these files belong to. */
export function packagesOf(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []))
  return [...folders].sort().map((folder) => {
    const { name, version, license, main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    return { name, version, license, text: licenceIn(folder, { name, main }).trim() }
  })
}

/** A script's first line. People copy the script alone, so it names each copyright holder itself. */
export function bannerOf(packages) {
  const credits = packages.map(({ name, license, text }) =>
    [name, license, text.match(/^\s*(Copyright \(c\).*|^\(c\) .*)/im)?.[1].trim()].filter(Boolean).join(', '),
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
