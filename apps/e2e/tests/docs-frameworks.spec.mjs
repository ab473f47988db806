import { expect, test } from '@playwright/test'
import { build } from 'esbuild'
import { compile } from 'svelte/compiler'
import { compileScript, parse } from 'vue/compiler-sfc'
import { samplesIn } from '../../../scripts/docs/pages.mjs'
import { playOnePiece, watchProblems } from '../support/consumer.mjs'
import { inRepo } from '../support/serve.mjs'

/** For each framework, a sample as a module, and the code that mounts it. */
const FRAMEWORKS = {
  vue: {
    moduleOf: (code) =>
      compileScript(
        parse(code, { templateParseOptions: { isCustomElement: (tag) => tag.startsWith('blocks-') } }).descriptor,
        {
          id: 'sample',
          inlineTemplate: true,
        },
      ).content,
    main: `import { createApp } from 'vue'; import App from 'sample'; createApp(App).mount('main')`,
  },
  svelte: {
    moduleOf: (code) => compile(code, {}).js.code,
    main: `import { mount } from 'svelte'; import App from 'sample'; mount(App, { target: document.body })`,
  },
}

async function bundle({ language, code }) {
  const { moduleOf, main } = FRAMEWORKS[language]
  const resolveDir = inRepo('apps/e2e')
  const sample = {
    name: 'sample',
    setup(bundler) {
      bundler.onResolve({ filter: /^sample$/ }, ({ path }) => ({ path, namespace: 'sample' }))
      bundler.onLoad({ filter: /./, namespace: 'sample' }, () => ({ contents: moduleOf(code), resolveDir }))
    },
  }
  const options = { bundle: true, minify: true, write: false, tsconfigRaw: {}, plugins: [sample] }
  return (await build({ stdin: { contents: main, resolveDir }, ...options })).outputFiles[0].text
}

for (const sample of samplesIn(...Object.keys(FRAMEWORKS))) {
  test(`the sample at ${sample.place} plays, and shows its score`, async ({ page }) => {
    const problems = watchProblems(page)
    await page.setContent('<main></main>')
    await page.addScriptTag({ content: await bundle(sample) })
    await playOnePiece(page.locator('[data-part=game]'))
    await expect(page.locator('blocks-game + output')).toHaveText(/^[1-9]/)
    expect(problems).toEqual([])
  })
}
