import { build } from 'esbuild'
import { expect, test } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'
import { inRepo } from '../support/serve.mjs'
import { documentOf, script } from '../support/site.mjs'

/** Opens a page that renders this JSX inside a provider, with timers and frames that run by themselves. */
async function render({ page, site }, jsx) {
  const contents = `
    import { Fit, GameProvider, Hold, Preview, Stats, Well } from '@blocks/react'
    import { createRoot } from 'react-dom/client'
    const root = createRoot(document.querySelector('main'))
    window.draw = (options) => root.render(<GameProvider mode="marathon" options={options}>${jsx}</GameProvider>)
    draw()`
  const { outputFiles } = await build({
    stdin: { contents, loader: 'jsx', resolveDir: inRepo('apps/e2e') },
    bundle: true,
    write: false,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    tsconfigRaw: {},
    logLevel: 'error',
  })
  const body = `<main></main>${script(site.add('js', outputFiles[0].text))}`
  await page.clock.resume()
  await page.goto(site.add('html', documentOf('<link rel="stylesheet" href="/styles.css">', body)))
  return page.locator('[data-part=fit]')
}

const resize = (fit, width, height) =>
  fit.evaluate(({ style }, size) => Object.assign(style, size), { width: `${width}px`, height: `${height}px` })

/** The pixels between a box and what is in it, along the side where there are fewest. */
const slackOf = (fit) =>
  fit.evaluate((box) => {
    const parts = [...box.querySelectorAll('[data-part], h2')].map((part) => part.getBoundingClientRect())
    const span = (from, to) => Math.max(...parts.map((part) => part[to])) - Math.min(...parts.map((part) => part[from]))
    return Math.min(box.offsetWidth - span('left', 'right'), box.offsetHeight - span('top', 'bottom'))
  })

test('Fit gives a host’s layout the largest cells that its box has room for', async ({ page, site, complaints }) => {
  const heading = `<h2 style={{ margin: 0, height: 60 }}>Break</h2>`
  const fit = await render({ page, site }, `<Fit><Hold /><div>${heading}<Well /></div><Preview count={3} /></Fit>`)
  // One more pixel a cell would take 22 more down the well.
  const isSnug = async () => ((slack) => slack >= 0 && slack < 22)(await slackOf(fit))
  await expect.poll(isSnug, { message: 'with no size given' }).toBe(true)
  for (const size of [
    [900, 600],
    [240, 700],
    [300, 220],
  ]) {
    await resize(fit, ...size)
    await expect.poll(isSnug, { message: size.join(' by ') }).toBe(true)
  }
  await page.evaluate('draw({ width: 24, height: 8 })')
  await expect(fit.locator('[data-part=well] [role=img] > *')).toHaveCount(10)
  await expect.poll(async () => ((slack) => slack >= 0 && slack < 32)(await slackOf(fit))).toBe(true)
  expect(complaints).toEqual([])
})

test('Fit with no children is the whole seat', async ({ page, site }) => {
  const fit = await render({ page, site }, '<Fit />')
  for (const [width, height] of [
    [200, 200],
    [320, 600],
    [800, 500],
  ]) {
    await resize(fit, width, height)
    expect(await layoutFaults({ root: fit })).toEqual([])
    expect((await fit.locator('[data-part=well]').boundingBox()).height).toBeGreaterThan(0.6 * height)
    for (const name of ['hold', 'preview', 'stats']) await expect(fit.locator(`[data-part=${name}]`)).toBeVisible()
  }
})
