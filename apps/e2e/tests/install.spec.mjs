import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { entriesOf } from '../../../scripts/api/list.mjs'
import { ROOT_PACKAGES, VERSION } from '../../../scripts/workspace.mjs'
import { createConsumer, INSTALL_MS, pinned, playOnePiece, watchProblems } from '../support/consumer.mjs'
import { inRepo, serveFolder } from '../support/serve.mjs'

const TOOLS = ['react', 'react-dom', '@types/react', '@types/react-dom', 'typescript', 'vite']

let published
test.beforeAll(async () => void (published = await serveFolder(inRepo('site'), '/games/blocks')))
test.afterAll(() => published.close())

const WAYS = {
  "the site's packed files": {
    prefix: '@blocks/',
    specs: () => ROOT_PACKAGES.map((name) => `${published.url}/${VERSION}/blocks-${name}.tgz`),
  },
  'one package of any name': {
    prefix: '@example/falling/',
    specs: async (consumer) => [await consumer.packAsOne('@example/falling')],
  },
  // This installs the last commit, not the working tree.
  'a git URL': { prefix: 'blocks/', specs: () => [`git+${pathToFileURL(inRepo('.'))}`.replace(/\/$/, '')] },
}

test.describe.configure({ timeout: INSTALL_MS })

for (const [way, { prefix, specs }] of Object.entries(WAYS)) {
  test.describe(`installed from ${way}`, () => {
    let consumer

    test.beforeAll(async () => {
      test.setTimeout(INSTALL_MS)
      consumer = await createConsumer()
      await consumer.install(...(await specs(consumer)), ...(await Promise.all(TOOLS.map(pinned))))
      await consumer.add('app', prefix)
    })
    test.afterAll(() => consumer?.remove())

    for (const file of ['by-import.mjs', 'by-require.cjs']) {
      test(`Node plays a game: ${file}`, async () => {
        const { stdout, stderr } = await consumer.run(`node ${file}`)
        expect(JSON.parse(stdout)).toEqual({
          ending: 'finished',
          replayAgrees: true,
          oneErrorClass: true,
          renders: true,
        })
        expect(stderr).toBe('')
      })
    }

    test('every entry of the manifests can be imported and required, and has its types', async () => {
      const entries = ROOT_PACKAGES.flatMap(entriesOf).filter(({ code }) => code)
      const specifiers = entries.map(({ specifier }) => JSON.stringify(specifier.replace('@blocks/', prefix)))
      expect(specifiers).toContain(`"${prefix}core/replay"`)
      const write = (file, line) => writeFile(join(consumer.folder, file), specifiers.map(line).join('\n'))
      await write('entries.mjs', (specifier) => `import ${specifier}`)
      await write('entries.cjs', (specifier) => `require(${specifier})`)
      await write('entries.ts', (specifier, index) => `export * as entry${index} from ${specifier}`)
      for (const file of ['entries.mjs', 'entries.cjs']) expect((await consumer.run(`node ${file}`)).stderr).toBe('')
      const check = 'npx --no -- tsc entries.ts --ignoreConfig --strict --noEmit --module nodenext'
      expect((await consumer.run(check)).stdout).toBe('')
    })

    test('a program that was written against the last release compiles', async () => {
      const program = await readFile(inRepo('scripts/api/fixtures/release-0.1.0.tsx'), 'utf8')
      await writeFile(join(consumer.folder, 'release.tsx'), program.replaceAll('@blocks/', prefix))
      const check = 'npx --no -- tsc release.tsx --ignoreConfig --strict --noEmit --module nodenext --jsx react-jsx'
      expect((await consumer.run(check)).stdout).toBe('')
    })

    for (const resolution of ['--module nodenext', '--module preserve --moduleResolution bundler']) {
      test(`a strict project type-checks with ${resolution}`, async () => {
        expect((await consumer.run(`npx --no -- tsc ${resolution}`)).stdout).toBe('')
      })
    }

    test('a Vite app builds and plays, in React and in the elements', async ({ page }) => {
      await consumer.run('npx --no -- vite build')
      const site = await serveFolder(join(consumer.folder, 'dist'))
      try {
        const problems = watchProblems(page)
        await page.goto(`${site.url}/`)
        await playOnePiece(page.locator('#in-react'))
        await playOnePiece(page.locator('blocks-game [data-part=game]'))
        await expect(page).toHaveTitle('1 in 8 columns')
        const match = page.locator('blocks-match [data-part=match]')
        await expect(match).toHaveAttribute('lang', 'de')
        await match.locator('[data-command=ready]').click()
        await expect(match).toHaveAttribute('data-status', 'playing')
        // Vite rewrites `light-dark()` for older browsers; the element's styles are beyond its reach.
        const colour = await page
          .locator('blocks-game [part=body]')
          .evaluate((body) => getComputedStyle(body).backgroundColor)
        await expect(page.locator('#in-react [part=body]')).toHaveCSS('background-color', colour)
        expect(problems).toEqual([])
      } finally {
        site.close()
      }
    })

    test('each package has its README and licence, and the widget its notices', async () => {
      const isOne = prefix !== '@blocks/'
      for (const name of isOne ? [prefix] : ['@blocks/core', '@blocks/react', '@blocks/embed']) {
        expect(JSON.parse(await consumer.read(`node_modules/${name}/package.json`)).version).toBe(VERSION)
        expect(await consumer.read(`node_modules/${name}/LICENSE`)).toContain('MIT License')
        expect(await consumer.read(`node_modules/${name}/README.md`)).toContain('```')
      }
      const widget = isOne ? `${prefix}dist/embed` : '@blocks/embed/dist'
      const notices = await consumer.read(`node_modules/${widget}/THIRD-PARTY-NOTICES.txt`)
      expect(notices).toMatch(/^zustand [^]+?Permission is hereby granted/m)
      expect(notices).toMatch(/^preact [^]+?Permission is hereby granted/m)
    })
  })
}

test.describe('one packed file alone', () => {
  let consumer
  test.beforeEach(async () => void (consumer = await createConsumer()))
  test.afterEach(() => consumer.remove())

  test('a name that npm would refuse is refused', async () => {
    await expect(consumer.packAsOne('My Blocks')).rejects.toThrow('"My Blocks" cannot be an npm name')
  })

  test('the widget brings no other package, and its types need none', async () => {
    await consumer.install(...(await consumer.pack('embed')))
    const { packages } = JSON.parse(await consumer.read('package-lock.json'))
    expect(Object.keys(packages)).toEqual(['', 'node_modules/@blocks/embed'])

    await consumer.install(await pinned('typescript'))
    await consumer.add('widget')
    expect((await consumer.run('npx --no -- tsc strict.ts --strict --noEmit --module nodenext')).stdout).toBe('')
  })

  test('the React package does not send npm to the registry for the engine', async () => {
    await consumer.install(...(await consumer.pack('react')), await pinned('react'))
    expect(await readdir(join(consumer.folder, 'node_modules/@blocks'))).toEqual(['react'])
  })
})
