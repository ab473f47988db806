import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import tailwind from '@tailwindcss/vite'
import { build } from 'vite'
import { inRepo, serveFolder } from '../support/serve.mjs'

// In a package that has the built packages installed. Tailwind passes over folders that git ignores, unless it is told of them.
const APP = inRepo(`apps/e2e/test-results/tailwind-app-${process.pid}`)
let server

test.beforeAll(async () => {
  mkdirSync(APP, { recursive: true })
  for (const name of ['app.css', 'game.tsx'])
    cpSync(inRepo(`packages/react/stories/tailwind/${name}`), `${APP}/${name}`)
  writeFileSync(
    `${APP}/index.html`,
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><main></main>
    <script type="module">
      import './app.css'
      import { createElement } from 'react'
      import { createRoot } from 'react-dom/client'
      import { TailwindGame } from './game'
      createRoot(document.querySelector('main')).render(createElement(TailwindGame, { seed: 'tuesday' }))
    </script>`,
  )
  await build({ configFile: false, root: APP, logLevel: 'error', plugins: [tailwind()] })
  server = await serveFolder(`${APP}/dist`)
})

test.afterAll(async () => {
  await server?.close()
  rmSync(APP, { recursive: true, force: true })
})

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true })

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`)
const button = (page, name) => page.getByRole('button', { name, exact: true })

test('the Tailwind recipe’s utilities win over our styles, and it fits a phone', async ({ page }) => {
  await page.goto(server.url)
  await expect(page.locator('[data-part=game]')).toHaveCSS('display', 'grid')
  await expect(page.locator('[data-part=well]')).toHaveCSS('border-radius', '12px')
  await expect(page.locator('[data-part=well]')).toHaveCSS('background-color', /^oklch/)
  await expect(page.locator('[data-part=game]')).toBeInViewport({ ratio: 1 })
})

test('the Tailwind recipe is a whole game, by touch and by keys', async ({ page }) => {
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  await page.goto(server.url)
  await expect(button(page, 'Pause')).toBeDisabled()
  await button(page, 'Play').tap()
  await expect(figure(page, 'Time')).not.toHaveText('0.0 s')
  await button(page, 'Drop').tap()
  await expect(figure(page, 'Score')).not.toHaveText('0')
  await page.keyboard.press('Space')
  await expect(page.locator('[data-part=well] [role=img] [data-kind]')).toHaveCount(8)

  await button(page, 'Pause').tap()
  await page.getByLabel('Volume').fill('25')
  await page.keyboard.press('ArrowRight')
  await page.reload()
  await expect(page.getByLabel('Volume')).toHaveValue('26')
  await button(page, 'Resume').tap()
  await expect(page.locator('b.text-7xl')).toHaveText(/[321]/)
  await expect(page.locator('[data-part=game]')).toHaveAttribute('data-status', 'playing')

  await page.keyboard.press('p')
  await button(page, 'End game').tap()
  const score = await figure(page, 'Score').textContent()
  await expect(page.getByText(`${score} points`)).toBeVisible()
  await button(page, 'Play again').tap()
  await expect(figure(page, 'Score')).toHaveText('0')
  await expect(figure(page, 'Best')).toHaveText(score)
  expect(problems).toEqual([])
})
