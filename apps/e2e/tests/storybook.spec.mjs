import { readFileSync } from 'node:fs'
import * as blocks from '@blocks/react'
import { expect, test } from '@playwright/test'
import { inRepo, serveFolder } from '../support/serve.mjs'

const FAILURES = [
  'storyErrored',
  'storyMissing',
  'storyThrewException',
  'playFunctionThrewException',
  'unhandledErrorsWhilePlaying',
]

/** Warnings that Storybook's own sidebar and toolbar give. */
const STORYBOOKS_OWN = /^(The 'ariaLabel' prop on 'PopoverProvider'|Ignored Storybook channel message from a window)/

let server

test.beforeAll(async () => {
  server = await serveFolder(inRepo('storybook-static'), '/manual')
})
test.afterAll(() => server.close())

/** The built Storybook's stories, or its docs pages. */
function entriesOf(type) {
  const { entries } = JSON.parse(readFileSync(inRepo('storybook-static/index.json'), 'utf8'))
  return Object.values(entries).filter((entry) => entry.type === type)
}

/** Gathers errors, warnings and requests to other servers. */
function watch(page) {
  const problems = []
  page.on('pageerror', (error) => problems.push(String(error)))
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()))
  page.on('request', (request) => {
    if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(server.url)) problems.push(request.url())
  })
  return problems
}

async function openPreview(page) {
  await page.goto(`${server.url}/iframe.html`)
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue)
}

/**
 * Goes to an entry as the sidebar does, which is much quicker than loading the page again, and returns what went wrong.
 * A story has finished once its play function has, and the accessibility add-on has run axe on it.
 */
const show = (page, { id, type }) =>
  page.evaluate(
    ([storyId, viewMode, failureEvents]) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__
        const failures = []
        const fail = (error) => failures.push(error?.message ?? JSON.stringify(error))
        const lastEvent = viewMode === 'docs' ? 'docsRendered' : 'storyFinished'

        function judge({ status, reporters }) {
          if (status !== 'success') failures.push(`It finished as "${status}".`)
          const axe = reporters.find(({ type }) => type === 'a11y')?.result
          if (!axe?.passes?.length) failures.push('axe did not run.')
          for (const { id, nodes } of axe?.violations ?? []) {
            failures.push(...nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
          }
        }

        function finish(report) {
          if (viewMode === 'story' && report.storyId !== storyId) return
          if (viewMode === 'story') judge(report)
          for (const name of failureEvents) channel.off(name, fail)
          channel.off(lastEvent, finish)
          resolve(failures)
        }

        for (const name of failureEvents) channel.on(name, fail)
        channel.on(lastEvent, finish)
        channel.emit('setCurrentStory', { storyId, viewMode })
      }),
    [id, type, FAILURES],
  )

const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => !/storybook/i.test(key)))

for (const section of ['Game', 'Parts', 'Guides']) {
  test(`every story under ${section} plays without an error, passes axe and stores nothing`, async ({ page }) => {
    const stories = entriesOf('story').filter(({ title }) => title.startsWith(`${section}/`))
    expect(stories.length).toBeGreaterThan(0)
    test.setTimeout(60_000 + 15_000 * stories.length)
    const problems = watch(page)
    await openPreview(page)
    for (const story of stories) {
      expect.soft(await show(page, story), story.id).toEqual([])
      await expect.soft(page.locator('#storybook-root [data-part]').first(), story.id).toBeVisible()
      expect.soft(problems.splice(0), story.id).toEqual([])
    }
    expect(await storedKeys(page)).toEqual([])
  })
}

test('no story stands outside the sections that are tested, and every exported component has a page', () => {
  const components = Object.keys(blocks).filter((name) => /^[A-Z]/.test(name))
  expect(components).toContain('Well')
  expect(entriesOf('story').filter(({ title }) => !/^(Game|Parts|Guides)\//.test(title))).toEqual([])
  expect(entriesOf('docs').map(({ title }) => title.split('/').at(-1))).toEqual(expect.arrayContaining(components))
})

test('every docs page draws its stories without an error, and links to pages that exist', async ({ page }) => {
  const pages = entriesOf('docs')
  test.setTimeout(60_000 + 20_000 * pages.length)
  const problems = watch(page)
  await openPreview(page)
  for (const entry of pages) {
    expect.soft(await show(page, entry), entry.id).toEqual([])
    await expect.soft(page.locator('.docs-story :is([data-part], iframe)').first(), entry.id).toBeVisible()
    await expect.soft(page.locator('.docs-story:not(:has([data-part], iframe))'), entry.id).toHaveCount(0)
    for (const frame of await page.locator('.docs-story iframe').all()) {
      await frame.scrollIntoViewIfNeeded()
      await expect.soft(frame.contentFrame().locator('[data-part]').first(), entry.id).toBeVisible({ timeout: 30_000 })
    }
    const links = await page.locator('a[href*="path=/docs/"]').evaluateAll((all) => all.map(({ href }) => href))
    const broken = links.filter((link) => !pages.some(({ id }) => link.endsWith(`/docs/${id}`)))
    expect.soft([...broken, ...problems.splice(0)], entry.id).toEqual([])
  }
  expect(await storedKeys(page)).toEqual([])
})

test('the props come from the types, and a control changes the game', async ({ page }) => {
  await page.goto(`${server.url}/iframe.html?viewMode=docs&id=game-blocksgame--docs`)
  const props = page.locator('.docblock-argstable')
  await expect(props).toContainText('Lets the bot play until a visitor takes over.', { timeout: 60_000 })
  await expect(props).not.toContainText('suspended')
  await props.locator('select[name=mode], select[id$=-mode]').selectOption('rush')
  await expect(page.locator('.docs-story').first().locator('[data-stat=stage]')).toHaveText('1')
})

test('the manual opens on its introduction, and the toolbar switches the theme', async ({ page }) => {
  const problems = watch(page)
  await page.goto(`${server.url}/`)
  const preview = page.frameLocator('#storybook-preview-iframe')
  await expect(preview.getByRole('heading', { name: 'Blocks for React' })).toBeVisible({ timeout: 60_000 })
  await page.getByText('Theme: default').click()
  await page.getByText('Theme: arcade').click()
  await expect(preview.locator('[data-part=game]')).toHaveAttribute('data-blocks-theme', 'arcade')
  expect(problems.filter((text) => !STORYBOOKS_OWN.test(text))).toEqual([])
})

for (const [storyId, wrong, cause] of [
  ['parts-well--diagram', { board: 'LL........\nZL...OO..' }, /row|line/],
  ['parts-well--diagram', { pieces: 'pentominoes' }, /"O"/],
  ['parts-hold--diagram', { pieces: 'pentominoes', kind: 'O' }, /"O"/],
  ['parts-preview--diagram', { pieces: 'pentominoes' }, /"O"/],
  ['game-blocksgame--playground', { options: { width: 1 } }, /from 4 to 24/],
]) {
  test(`${storyId} shows a message for ${Object.keys(wrong)}, until the value is right`, async ({ page }) => {
    const tell = (event, details) =>
      page.evaluate((message) => window.__STORYBOOK_ADDONS_CHANNEL__.emit(...message), [event, { storyId, ...details }])
    await openPreview(page)
    await show(page, { id: storyId, type: 'story' })
    await tell('updateStoryArgs', { updatedArgs: wrong })
    await expect(page.locator('.story-refusal')).toContainText(cause)
    await expect(page.locator('.sb-errordisplay')).toBeHidden()
    await tell('resetStoryArgs')
    await expect(page.locator('#storybook-root [data-part]').first()).toBeVisible()
    await expect(page.locator('.story-refusal')).toHaveCount(0)
  })
}
