// @vitest-environment node
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CUE_NAMES } from '../config/cues'
import { TOOL_NAMES } from '../config/own'
import { THEMES } from '../config/modes'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const readAll = (pattern) =>
  readdirSync(new URL('..', import.meta.url), { recursive: true })
    .filter((path) => pattern.test(path) && !/\.(test|stories)\.|^(recipes|stories|testing)/.test(path))
    .map((path) => read(`../${path}`))
    .join('\n')
const sorted = (names) => [...new Set(names)].sort()

const page = read('../../../../docs/themes.md')

/** The names in the first column of the page's tables with this heading. */
const listedUnder = (heading) =>
  page
    .split('\n\n')
    .filter((block) => block.startsWith(`| ${heading} `))
    .flatMap((table) => table.split('\n').flatMap((row) => row.split('|')[1].match(/(?<=`)[\w-]+(?=`)/g) ?? []))

/** The page gives one letter's picture for all. */
const withOneLetter = (name) => name.replace(/^--blocks-\w-image$/, '--blocks-t-image')

test('the page lists the variables that the stylesheets read, and no others', () => {
  const used = sorted(
    readAll(/\.css$/)
      .match(/--blocks-[\w-]+/g)
      .map(withOneLetter),
  )
  expect(used).toContain('--blocks-accent')
  expect(listedUnder('Variable').sort()).toEqual(used)
  expect(used).toEqual(expect.arrayContaining(page.match(/--blocks-[\w-]+/g)))
})

test('the page lists the part names that the components set, and no others', () => {
  const names = [...readAll(/\.tsx$/).matchAll(/ part=(?:"(.+?)"|{.*?`(.+?)`})|<Root\s+name="(.+?)"/g)]
    .concat([...read('../features/diagram/markup.ts').matchAll(/ part: '(.+?)'/g)])
    .flatMap((match) => match.slice(1).join('').split(' '))
    .map((name) => name.replace('${kind}', 'T').replace('${command}', 'hardDrop'))
  expect(listedUnder('Part').sort()).toEqual(sorted(names))
})

test('every piece that has a colour has a picture, and its pattern does not take that away', () => {
  const tints = read('./tints.css')
  const names = [...tints.matchAll(/tint: var\((--blocks-\w+),/g)].map(([, name]) => `${name}-image`)
  expect(names).toHaveLength(26)
  expect(names.filter((name) => !tints.includes(name))).toEqual([])
  expect(read('./cells.css')).not.toContain('background-image')
})

test('the page lists every cue and every tool', () => {
  expect(listedUnder('Cues').sort()).toEqual(sorted(CUE_NAMES))
  expect(TOOL_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})

test('the page lists every theme', () => {
  expect(listedUnder('Theme').sort()).toEqual(sorted(THEMES))
})

const [, brand] = /const css = `\n([^`]+)`/.exec(read('../../stories/recipes/brand.tsx'))

test('the brand on the page is the one that the Storybook shows', () => {
  expect(page).toContain(brand)
})

/** The luminance of one of the brand's colours, as WCAG defines it. */
function luminanceOf(name) {
  const [, ...channels] = new RegExp(`--blocks-${name}: #(..)(..)(..);`).exec(brand)
  const [red, green, blue] = channels
    .map((hex) => parseInt(hex, 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

test.each([
  ['body', 'body-ink'],
  ['screen', 'ink'],
  ['screen', 'muted'],
  ['screen', 'danger'],
  ['accent', 'accent-ink'],
])('the brand sets its %s together with a readable %s, so no theme can spoil it', (...names) => {
  const [darker, lighter] = names.map(luminanceOf).sort((one, other) => one - other)
  expect((lighter + 0.05) / (darker + 0.05)).toBeGreaterThanOrEqual(4.5)
})

test('every variable has our prefix, so that none of a host’s own is inherited', () => {
  const names = sorted(readAll(/\.css$/).match(/--[\w-]+/g))
  expect(names).toContain('--_blocks-text')
  expect(names.filter((name) => !/^--_?blocks-/.test(name))).toEqual([])
})

test('arcade has its fixed piece colours', () => {
  const [arcade] = /\[data-blocks-theme='arcade'\] {[^}]+/.exec(read('./themes.css'))
  const colours = [...arcade.matchAll(/--_blocks-theme-(\w): (#\w+)/g)].map(([, kind, colour]) => [kind, colour])
  expect(Object.fromEntries(colours)).toEqual({
    i: '#00ffff',
    o: '#ffff00',
    t: '#9b59b6',
    s: '#2ecc71',
    z: '#e74c3c',
    l: '#e67e22',
    j: '#3498db',
  })
})
