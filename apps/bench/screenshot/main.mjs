// Takes the README's picture from the built packages. The clock and chance are fixed, so each run gives the same one.
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { build } from 'esbuild'
import { launchOptions } from '../../e2e/support/chromium.mjs'
import { inRepo } from '../../e2e/support/serve.mjs'
import { PRODUCTION } from '../page/pages.mjs'

const PIECE_MS = 520
const STEP_MS = 40
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">'
const HEIGHT = 640
const GAP = 20

/** Each is taken so long after its moment. */
const SHOTS = [
  { scene: 'match', width: 1040, afterMs: 280 },
  { scene: 'handheld', width: 360, afterMs: 120, isPhone: true },
  { scene: 'perfect', width: 360, afterMs: 520, isPhone: true },
]

function fixChance() {
  let state = 1
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
}

/** The page's clock does not move animations, so each is held, and is moved here. */
function advanceAnimations(ms) {
  for (const animation of document.getAnimations()) {
    const timeMs = (animation.playState === 'paused' ? animation.currentTime : 0) + ms
    animation.pause()
    if (timeMs < animation.effect.getComputedTiming().endTime) animation.currentTime = timeMs
    else animation.finish()
  }
}

const { outputFiles } = await build({
  ...PRODUCTION,
  entryPoints: [fileURLToPath(new URL('scene.jsx', import.meta.url))],
})
const [script, styles] = outputFiles.map(({ text }) => text)

async function shoot(browser, { scene, width, afterMs, isPhone = false }) {
  const page = await browser.newPage({ viewport: { width, height: HEIGHT }, hasTouch: isPhone, isMobile: isPhone })
  async function pass(ms) {
    // Effects begin once the frame of their input is drawn, which takes real time.
    await page.waitForTimeout(50)
    await page.evaluate(advanceAnimations, 0)
    await page.clock.runFor(ms)
    await page.evaluate(advanceAnimations, ms)
  }

  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(1000)
  await page.setContent(`${HEAD}<div id="scene"></div>`)
  await page.evaluate(fixChance)
  await page.evaluate((name) => (window.scene = name), scene)
  await page.addStyleTag({ content: styles })
  await page.addScriptTag({ content: script })
  await pass(100)
  await page.evaluate(() => window.start())

  let pieces = 0
  do {
    if (++pieces > 200) throw new Error(`The moment of "${scene}" did not come. Give it another seed.`)
    await pass(PIECE_MS)
  } while (!(await page.evaluate(() => window.play())))
  for (let ms = 0; ms < afterMs; ms += STEP_MS) await pass(STEP_MS)
  return page.screenshot({ omitBackground: true })
}

const browser = await chromium.launch(launchOptions)
try {
  const pictures = []
  for (const shot of SHOTS) pictures.push(await shoot(browser, shot))
  const width = SHOTS.reduce((sum, shot) => sum + GAP + shot.width, -GAP)
  const page = await browser.newPage({ viewport: { width, height: HEIGHT } })
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`)
  await page.setContent(`${HEAD}<div style="display: flex; gap: ${GAP}px">${images.join('')}</div>`)
  await page.screenshot({ path: inRepo('docs/screenshot.png'), omitBackground: true })
} finally {
  await browser.close()
}
