// The example that seats a bot from a Web Worker, built as its reader would, on a real clock and under a strict policy.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import sirv from 'sirv'
import { build } from 'vite'
import { inRepo, listen } from '../support/serve.mjs'

let folder, site
let hasWorker

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'blocks-worker-bot-'))
  await build({ root: inRepo('examples/tbp/page'), logLevel: 'error', build: { outDir: folder, emptyOutDir: true } })
  const files = sirv(folder, { dev: true })
  site = await listen((request, response) => {
    if (!hasWorker && request.url.includes('/worker')) return response.writeHead(404).end()
    response.setHeader('Content-Security-Policy', "default-src 'self'; img-src data:")
    files(request, response)
  })
})

test.afterAll(() => {
  site.close()
  rmSync(folder, { recursive: true })
})

async function begin(page) {
  await page.goto(site.url)
  await page.locator('[data-command=ready]').click()
}

test('a bot in a Web Worker plays the second seat, and plays on after a reload', async ({ page }) => {
  hasWorker = true
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  const cells = () => page.locator('[data-seat="1"] [data-part=well] [data-kind]:not([data-layer] *)').count()
  await begin(page)
  await expect.poll(cells, { timeout: 60_000 }).toBeGreaterThanOrEqual(8)
  await page.keyboard.press('Escape')
  await page.reload()
  await expect(page.locator('[data-part=match]')).toHaveAttribute('data-status', 'paused')
  const restored = await cells()
  expect(restored).toBeGreaterThanOrEqual(8)
  await page.getByRole('button', { name: 'Resume' }).first().click()
  await expect.poll(cells, { timeout: 60_000 }).not.toBe(restored)
  await expect(page.locator('body > p')).toBeEmpty()
  expect(errors).toEqual([])
})

test('the page fits a phone', async ({ page }) => {
  hasWorker = true
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto(site.url)
  expect(await page.locator('[data-part=match]').boundingBox()).toMatchObject({ width: 360, height: 640 })
})

test('a worker that does not load forfeits, and the page says why', async ({ page }) => {
  hasWorker = false
  await begin(page)
  await expect(page.locator('body > p')).toHaveText('The bot has gone: its script did not load.', { timeout: 60_000 })
  await expect(page.locator('[data-part=match]')).toHaveAttribute('data-status', 'over')
})
