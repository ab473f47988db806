import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { JSDOM } from 'jsdom'
import { describe, expect, test } from 'vitest'
import { ELEMENTS } from '../../packages/embed/build/elements.mjs'
import { bundleElement } from '../../packages/embed/build/whole.mjs'
import { ALL_PACKAGES, root, ROOT_PACKAGES } from '../workspace.mjs'
import { entriesOf, listElements, listPackage, readManifest, readManifests, variablesOf } from './list.mjs'

const read = (path) => readFileSync(join(root, path), 'utf8')
const names = (list) => list.map(({ name }) => name).sort()
const isBelow = (lower, upper) => ROOT_PACKAGES.indexOf(lower) < ROOT_PACKAGES.indexOf(upper)

describe('the public API is the one in `api`; if you meant to change it, run `pnpm api:update`', () => {
  test.each([
    // The server is a program, and exports nothing.
    ...ROOT_PACKAGES.map((name) => [
      name,
      () =>
        listPackage(
          name,
          ROOT_PACKAGES.filter((other) => isBelow(other, name)),
        ),
    ]),
    ['element', listElements],
  ])('%s', (name, list) => expect(list()).toMatchFileSnapshot(join(root, `api/${name}.txt`)))
})

test('an install from a git URL has every entry of the packages', () => {
  const expected = ROOT_PACKAGES.flatMap((name) =>
    Object.entries(JSON.parse(read(`packages/${name}/package.json`).replaceAll('./dist/', `./dist/${name}/`)).exports)
      .filter(([path]) => path !== './package.json')
      .map(([path, target]) => [`./${name}${path.slice(1)}`, target]),
  )
  expect(JSON.parse(read('package.json')).exports).toEqual({
    ...Object.fromEntries(expected),
    './package.json': './package.json',
  })
})

// npm installs only the root's list, and then builds the packages with it.
test.each(ROOT_PACKAGES)('an install from a git URL has all that %s needs, to be built and to run', (name) => {
  const own = JSON.parse(read(`packages/${name}/package.json`))
  const { dependencies, devDependencies } = JSON.parse(read('package.json'))
  const tools = Object.entries(own.devDependencies ?? {}).filter(([, range]) => !range.startsWith('workspace:'))
  expect(dependencies).toMatchObject(own.dependencies ?? {})
  expect({ ...dependencies, ...devDependencies }).toMatchObject(Object.fromEntries(tools))
})

test("only the React parts are marked 'use client'", () => {
  const isClient = (name, code) => /^(['"]use strict['"];\s*)?['"]use client['"]/.test(read(`packages/${name}/${code}`))
  const marked = ROOT_PACKAGES.flatMap((name) =>
    entriesOf(name)
      .flatMap(({ code }) => (code ? [code, code.replace(/js$/, 'cjs')] : []))
      .filter((code) => isClient(name, code))
      .map((code) => name + code.slice(1)),
  )
  expect(marked).toEqual(
    ['index', 'features', 'online'].flatMap((name) => [`react/dist/${name}.js`, `react/dist/${name}.cjs`]),
  )
})

describe.each(readManifests())(
  'the manifest of $tagName',
  async ({ tagName, attributes, members, events, cssProperties }) => {
    const element = ELEMENTS.find(({ tag }) => tag === tagName)
    // A tag that comes only through `blocks.js` has no script of its own, so one is made for it.
    const script = element.isWhole ? read(`packages/embed/dist/${tagName}.js`) : (await bundleElement(element)).code

    function definedClass() {
      const { window } = new JSDOM('', { runScripts: 'outside-only' })
      window.eval(script)
      return window.customElements.get(tagName)
    }

    test('agrees with the built script on attributes', () => {
      expect(names(attributes)).toEqual([...definedClass().observedAttributes].sort())
    })

    test('agrees with the built script on properties and methods', () => {
      const defined = Object.getOwnPropertyNames(definedClass().prototype)
      expect(names(members)).toEqual(defined.filter((name) => !/^constructor$|Callback$/.test(name)).sort())
    })

    test('agrees with the built script on variables', () => {
      expect(names(cssProperties)).toEqual(variablesOf(script))
    })

    test('has no attribute, event or member of its own that the page on the elements leaves out', () => {
      const page = read('docs/embed.md') + (element.isWhole ? '' : read('docs/pictures.md'))
      const isListed = (name) => new RegExp(`^\\| [^|]*\`${name}[\`(]`, 'm').test(page)
      const own = members.filter(({ attribute }) => !attribute)
      expect(names([...attributes, ...own, ...events]).filter((name) => !isListed(name))).toEqual([])
    })
  },
)

test('the element still has every attribute, member, event, part and variable of release 0.1.0', () => {
  const manifest = readManifest()
  for (const [list, released] of Object.entries(JSON.parse(read('scripts/api/fixtures/element-0.1.0.json')))) {
    expect(
      released.filter((name) => !names(manifest[list]).includes(name)),
      list,
    ).toEqual([])
  }
})

test('the elements still have every attribute, member, event, part and variable of commit 96a8712', () => {
  /** Each name of a list, after the heading that it stands under. */
  const itemsOf = (list) =>
    list.split(/^# /m).flatMap((section) => {
      const [heading, ...items] = section.split('\n').filter(Boolean)
      return items.map((item) => `${heading}: ${item}`)
    })
  const [today, released] = [listElements(), read('scripts/api/fixtures/element-96a8712.txt')].map(itemsOf)
  expect(released).toContain('Events of <blocks-match>: blocks:matchover')
  // That list named a puzzle's part, as its code was in the script. No attribute of a match could draw it.
  expect(released.filter((item) => !today.includes(item))).toEqual(['Parts of <blocks-match>: goal'])
})

test.each(ROOT_PACKAGES)('%s gives the same names to `import` and `require`', async (name) => {
  for (const { code } of entriesOf(name).filter(({ code }) => code)) {
    const file = join(root, 'packages', name, code)
    const required = createRequire(import.meta.url)(file.replace(/js$/, 'cjs'))
    expect(Object.keys(required).sort()).toEqual(Object.keys(await import(file)).sort())
  }
})

test.each(ALL_PACKAGES)('%s lists no package that npm would look for under @blocks', (name) => {
  const { dependencies, peerDependencies, optionalDependencies } = JSON.parse(read(`packages/${name}/package.json`))
  expect(Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies }).join()).not.toContain(
    '@blocks/',
  )
})
