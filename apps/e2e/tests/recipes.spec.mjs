import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { build } from 'esbuild'
import { inRepo } from '../support/serve.mjs'

const FOLDER = inRepo('packages/react/stories/recipes')
const RECIPES = readdirSync(FOLDER).filter((name) => !name.includes('.stories.'))

/** A new app that has nothing but the built packages, the pasted text, and a line that draws its component. */
async function bundleApp(pasted) {
  const [, component] = /^export (?:const|function) (\w+)/m.exec(pasted)
  const main = `import { createRoot } from 'react-dom/client'
    createRoot(document.querySelector('main')).render(<${component} />)`
  const { outputFiles } = await build({
    stdin: { contents: `${pasted}\n${main}`, loader: 'tsx', resolveDir: inRepo('apps/e2e') },
    bundle: true,
    write: false,
    outfile: 'app.js',
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"development"' },
    // The workspace's own settings would lead to the packages' source, not to what is built.
    tsconfigRaw: {},
    logLevel: 'silent',
  })
  const [script, styles] = ['.js', '.css'].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text)
  return { script, styles }
}

for (const name of RECIPES) {
  test(`the recipe ${name} runs in a new app as it is copied`, { tag: '@slow' }, async ({ page }) => {
    const problems = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()))
    const { script, styles } = await bundleApp(readFileSync(`${FOLDER}/${name}`, 'utf8'))
    expect(styles, 'It imports the stylesheet').toContain('.blocks-cell')
    await page.setContent(`<!doctype html><style>${styles}</style><main></main>`)
    await page.addScriptTag({ content: script })

    const well = page.locator('[data-part=well]').first()
    await expect(well).toBeVisible()
    await expect.poll(async () => (await well.boundingBox()).height).toBeGreaterThan(150)
    expect(problems).toEqual([])
  })
}
