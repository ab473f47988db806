// What it costs a page to load a game, above the fold and below it: bytes, main-thread time and layout shift.
import { readFile } from 'node:fs/promises'
import { setTimeout as wait } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { inRepo, listen } from '../../e2e/support/serve.mjs'
import { median } from '../engine/measure.mjs'

export const LOADING_ROW = 'Loading'

/** Of the whole script's time, what `blocks.js` may take for a game below the fold. */
const TARGET = 0.1

/** Long enough for the page to be drawn before any script has come. */
const LATENCY_MS = 100

const BOX = 'style="display: block; height: 560px"'
const TAG = `<blocks-game ${BOX}></blocks-game>`
const TEXT = `<p style="margin: 0; height: 300vh; background: #eee">An article.</p>`

/** Each has the same box, and a script that does not hold up the page. */
const CONTENDERS = {
  'no game': `<div ${BOX}></div>`,
  peer: `<div id="game" ${BOX}></div><link rel="stylesheet" href="/peer.css"><script defer src="/peer.js"></script>`,
  'blocks-game.js': `${TAG}<script defer src="/blocks-game.js"></script>`,
  'blocks.js': `${TAG}<script type="module" src="/blocks/blocks.js"></script>`,
}
const PLACES = { above: (game) => game + TEXT, below: (game) => TEXT + game }

function watchShifts() {
  window.shift = 0
  const add = (list) => list.getEntries().forEach(({ value }) => (window.shift += value))
  new PerformanceObserver(add).observe({ type: 'layout-shift' })
}

async function serve(peerUrl) {
  const site = { body: '', bytes: 0 }
  const server = await listen(async ({ url }, response) => {
    const type = { js: 'javascript', css: 'css' }[url.split('.').at(-1)]
    response.setHeader('content-type', `text/${type ?? 'html'}`)
    if (!type) return response.end(url === '/page' ? `<!doctype html><body>${site.body}` : '')
    const file = url.startsWith('/peer')
      ? (await fetch(peerUrl + url)).text()
      : readFile(inRepo(`packages/embed/dist${url}`))
    const packed = gzipSync(await file, { level: 9 })
    site.bytes += packed.length
    await wait(LATENCY_MS)
    response.setHeader('content-encoding', 'gzip').end(packed)
  })
  return Object.assign(site, server)
}

async function measure(browser, site, body) {
  const page = await browser.newPage()
  await page.addInitScript(watchShifts)
  // The counts start again when a page moves to another process, so it is on the origin first.
  await page.goto(`${site.url}/blank`)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  Object.assign(site, { body, bytes: 0 })
  await page.goto(`${site.url}/page`, { waitUntil: 'networkidle' })
  const { metrics } = await devtools.send('Performance.getMetrics')
  const { shift, isDrawn } = await page.evaluate(() => ({
    shift: window.shift,
    isDrawn: !!(document.querySelector('blocks-game')?.game ?? document.querySelector('.game-block')),
  }))
  await page.close()
  return { bytes: site.bytes, ms: 1000 * metrics.find(({ name }) => name === 'TaskDuration').value, shift, isDrawn }
}

/** Gives the lines to print. Each time is less that of the same page with no game. */
export async function compareLoading(browser, peerUrl, rounds) {
  const site = await serve(peerUrl)
  const lines = []
  try {
    for (const [place, around] of Object.entries(PLACES)) {
      const runs = Object.fromEntries(Object.keys(CONTENDERS).map((name) => [name, []]))
      for (let round = 0; round < rounds; round++) {
        for (const name in runs) runs[name].push(await measure(browser, site, around(CONTENDERS[name])))
      }
      const middle = (name, figure) => median(runs[name].map((run) => run[figure]))
      const msOf = (name) => middle(name, 'ms') - middle('no game', 'ms')
      for (const name of Object.keys(runs).slice(1)) {
        const isWaiting = name === 'blocks.js' && place === 'below'
        if (runs[name].some(({ isDrawn }) => isDrawn === isWaiting))
          throw new Error(`${name}, ${place}: the wrong page.`)
        const share = msOf(name) / msOf('blocks-game.js')
        const verdict = `; ${share.toFixed(2)} of the whole script's time (target ${TARGET}${share > TARGET ? ', MISSED' : ''})`
        const figures = `${(middle(name, 'bytes') / 1000).toFixed(1)} kB, ${msOf(name).toFixed(0)} ms, shift ${middle(name, 'shift').toFixed(3)}`
        lines.push(`${LOADING_ROW} ${place} the fold, ${name}: ${figures}${isWaiting ? verdict : ''}`)
      }
    }
  } finally {
    site.close()
  }
  return lines.join('\n')
}
