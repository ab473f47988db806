import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ALL_PACKAGES, manifestOf, root } from '../workspace.mjs'
import { pages } from './pages.mjs'

const FOLDERS = [
  ...ALL_PACKAGES.map((name) => `packages/${name}`),
  ...readdirSync(join(root, 'apps')).map((name) => `apps/${name}`),
]

/** Tools that leave code of their own in the site. */
const IN_THE_SITE = ['pagefind', 'storybook', 'workbox-precaching', 'workbox-routing']

function dependenciesOf(folder) {
  const { dependencies, peerDependencies } = manifestOf(folder)
  return Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !name.startsWith('@blocks/'))
}

/** What the scripts' notices say that the bundler put inside them. */
const bundled = ['dist', 'dist/blocks'].flatMap((folder) => {
  const notices = readFileSync(join(root, 'packages/embed', folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  return [...notices.matchAll(/^\S+\.js includes (.+)\.$/gm)].flatMap(([, names]) => names.split(', '))
})

function licenceOf(name) {
  const places = ['.', ...FOLDERS].map((folder) => join(folder, 'node_modules', name))
  return manifestOf(places.find((place) => existsSync(join(root, place)))).license
}

test('the page of licences lists each package that is bundled or depended on, with its licence, and no other', () => {
  const { text } = pages.find(({ path }) => path === 'docs/licences.md')
  const table = text.match(/^\|.*/gm).join('\n')
  const listed = [...table.matchAll(/`(.+?)`(?: \((.+?)\))?/g)].map(([, name, licence = 'MIT']) => `${name} ${licence}`)
  const used = [...FOLDERS.flatMap(dependenciesOf), ...bundled, ...IN_THE_SITE]
  expect(new Set(listed)).toEqual(new Set(used.map((name) => `${name} ${licenceOf(name)}`)))
})
