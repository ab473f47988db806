// The folder that `npm run site` builds, on a plain static host: under a path, and with no CORS.
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { VERSION } from '../../../scripts/workspace.mjs'
import { playOnePiece, watchProblems } from '../support/consumer.mjs'
import { button, copyBy, gameOf, open, test as demoTest } from '../support/demo.mjs'
import { inRepo, listen, serveFolder } from '../support/serve.mjs'

const test = demoTest.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
    async ({}, use) => {
      const server = await serveFolder(inRepo('site'), '/games/blocks')
      await use(`${server.url}/`)
      server.close()
    },
    { scope: 'worker' },
  ],
})

const manualPages = async () =>
  (await readdir(inRepo('site/docs'), { recursive: true })).filter((path) => /^(?!samples).*\.html$/.test(path))

test('the demo leads to the manual and to Storybook, and the manual leads back', async ({ page }) => {
  await open(page)
  await page.getByRole('link', { name: 'Manual' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Blocks manual')
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Play' }).click()
  await page.getByRole('link', { name: 'Storybook' }).click()
  await expect(page.frameLocator('#storybook-preview-iframe').getByRole('heading').first()).toBeVisible()
})

test('the demo can be installed, and has a link preview', async ({ page, context, request }) => {
  await open(page)
  const browser = await context.newCDPSession(page)
  const { errors, data } = await browser.send('Page.getAppManifest')
  expect(errors).toEqual([])
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content')
  for (const picture of [preview, ...JSON.parse(data).icons.map(({ src }) => src)]) {
    expect((await request.get(picture)).headers()['content-type']).toBe('image/png')
  }
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
})

test.describe('with its worker', () => {
  let folder, host

  test.beforeEach(async ({ page }) => {
    folder = await mkdtemp(join(tmpdir(), 'blocks-site-'))
    await cp(inRepo('site'), folder, { recursive: true, filter: (path) => !/site.(docs|storybook)$/.test(path) })
    host = await serveFolder(folder, '/blocks')
    await open(page, `${host.url}/?mode=zen`)
    await page.waitForFunction(() => navigator.serviceWorker.controller)
  })
  test.afterEach(async () => {
    host.close()
    await rm(folder, { recursive: true })
  })

  test('the demo plays when its host is gone, in a mode and a language that were not yet opened', async ({ page }) => {
    host.close()
    await open(page, `${host.url}/?mode=ultra&lang=de`)
    await expect(gameOf(page)).toHaveAttribute('lang', 'de')
    await playOnePiece(gameOf(page))
    await page.goto(`${host.url}/?play=versus`)
    await expect(page.locator('[data-part=match]')).toBeVisible()
  })

  test('an update waits while a game is open', async ({ page }) => {
    await playOnePiece(gameOf(page))
    await page.evaluate(() => (window.worker = navigator.serviceWorker.controller))

    await rm(join(folder, 'assets'), { recursive: true })
    await writeFile(join(folder, 'offline.js'), `${await readFile(join(folder, 'offline.js'), 'utf8')}\n// Newer`)
    const newer = () => page.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).waiting?.state)
    await expect.poll(newer).toBe('installed')

    expect(await page.evaluate(() => window.worker === navigator.serviceWorker.controller)).toBe(true)
    await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
    // The open page still gets its own files, which the host no longer has.
    await page.getByRole('link', { name: /^The bot/ }).click()
    await expect(page.locator('[data-part=match]')).toBeVisible()
  })
})

test("the Embed page's snippet plays on another site, as it is", async ({ page, site }) => {
  await page.goto('embed.html?mode=ultra')
  const snippet = await copyBy(page, page.getByRole('button', { name: /^Copy/ }).first())
  expect(snippet).toContain(`${site}${VERSION}/`)
  const host = await listen((_, response) =>
    response.setHeader('content-type', 'text/html').end(`<!doctype html>${snippet}`),
  )
  await page.goto(host.url)
  await playOnePiece(gameOf(page))
  host.close()
})

test('every link of the manual, and of its index for language models, leads somewhere', async ({ request, site }) => {
  const texts = new Map()
  async function textAt(address) {
    if (!texts.has(address)) {
      const response = await request.get(address)
      texts.set(address, response.ok() ? await response.text() : undefined)
    }
    return texts.get(address)
  }
  const dead = []
  for (const path of ['llms.txt', ...(await manualPages())]) {
    const from = `${site}docs/${path}`
    const pattern = path === 'llms.txt' ? /\]\((.+?)\)/g : /<\w+ [^<>]*?(?:href|src|data-sample)="(.+?)"/g
    for (const [, link] of (await textAt(from)).matchAll(pattern)) {
      if (/^https?:|^#top$/.test(link)) continue
      const { origin, pathname, hash } = new URL(link, from)
      const text = await textAt(origin + pathname)
      if (text === undefined || (hash && !text.includes(` id="${decodeURI(hash.slice(1))}"`)))
        dead.push(`${path}: ${link}`)
    }
  }
  expect(texts.size).toBeGreaterThan(50)
  expect(dead).toEqual([])
})

test('search finds a page by a word in it', async ({ page }) => {
  await page.goto('docs/modes.html')
  await button(page, 'Search').click()
  await page.keyboard.type('verifyReplay')
  await page.getByRole('search').getByRole('link', { name: 'Replays', exact: true }).click()
  await expect(page).toHaveURL(/\/games\/blocks\/docs\/replays\.html$/)
})

test("a guide's sample has the site's own address, and plays in place", async ({ page, site }) => {
  await page.goto('docs/guides/site.html')
  expect(await copyBy(page, button(page, 'Copy').first())).toContain(`${site}${VERSION}/blocks-game.js`)
  await button(page, 'Play it here').first().click()
  await playOnePiece(gameOf(page.frameLocator('iframe')))
})

test('every sample that offers to be tried can be', async ({ page }) => {
  test.slow()
  const problems = watchProblems(page)
  let tried = 0
  for (const path of await manualPages()) {
    await page.goto(`docs/${path}`)
    for (const [index, sample] of (await page.locator('[data-sample]').all()).entries()) {
      await test.step(`${path}, sample ${index + 1}`, async () => {
        await sample.locator('.try').click()
        if ((await sample.getAttribute('data-kind')) === 'run') {
          await expect(sample.locator('output[aria-busy=false]:not([data-failed])')).toHaveText(/\S/, {
            timeout: 60_000,
          })
        } else {
          await sample.locator('iframe').scrollIntoViewIfNeeded()
          await expect(sample.frameLocator('iframe').locator('[data-part]').first()).toBeAttached()
          await sample.locator('iframe').evaluate((frame) => frame.remove())
        }
        expect(problems).toEqual([])
      })
      tried++
    }
  }
  expect(tried).toBeGreaterThan(20)
})

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`the manual fits ${width} px, and passes axe when ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 })
    await page.emulateMedia({ colorScheme })
    for (const path of await manualPages()) {
      await page.goto(`docs/${path}`)
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width)
    }
    await page.goto('docs/guides/site.html')
    const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze()
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
  })
}
