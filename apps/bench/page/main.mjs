// What a move, a drop and quiet play cost the main thread, beside react-tetris, in one run.
import { chromium } from '@playwright/test'
import { launchOptions } from '../../e2e/support/chromium.mjs'
import { median } from '../engine/measure.mjs'
import { compareDiagrams, DIAGRAMS_ROW } from './diagrams.mjs'
import { compareLoading, LOADING_ROW } from './loading.mjs'
import { servePages } from './pages.mjs'
import { drops, moves, quiet, slowestPress } from './works.mjs'

const ROUNDS = Number(process.env.ROUNDS ?? 5)
const ROWS = [
  { name: 'A sideways move, motion off', work: moves, calm: true, hasFloor: true },
  { name: 'A hard drop, motion off', work: drops, calm: true, target: 1.3 },
  { name: 'A second of quiet play', work: quiet, target: 1 },
  { name: 'A sideways move, effects on', work: moves, target: 0.95 },
  { name: 'A hard drop, effects on', work: drops, target: 1.8 },
].filter(({ name }) => name.includes(process.argv[2] ?? ''))

const server = await servePages()
const browser = await chromium.launch(launchOptions)

async function open(name, { calm, setup }) {
  const page = await browser.newPage({ reducedMotion: calm ? 'reduce' : 'no-preference' })
  page.on('pageerror', (error) => {
    throw error
  })
  await page.addInitScript((given) => (window.setup = given), setup)
  await page.goto(`${server.url}/${name}`)
  await page.waitForFunction(() => window.restart)
  return { page, devtools: await page.context().newCDPSession(page) }
}

/** Milliseconds of the main thread's CPU time for one unit of work, after one pass to warm up. */
async function cost(name, row) {
  const { page, devtools } = await open(name, row)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'TaskDuration').value
  let seconds = 0
  await row.work(page, (step) => step())
  const units = await row.work(page, async (step) => {
    const before = await busy()
    await step()
    seconds += (await busy()) - before
  })
  await page.close()
  return (seconds * 1000) / units
}

try {
  console.log(`Chromium ${browser.version()}; medians of ${ROUNDS} interleaved rounds; shares of the peer's time.`)
  for (const row of ROWS) {
    const costs = { peer: [], react: [], widget: [], ...(row.hasFloor && { floor: [] }) }
    for (let round = 0; round < ROUNDS; round++) for (const name in costs) costs[name].push(await cost(name, row))
    const [peer, ...others] = Object.values(costs).map(median)
    const shares = others.map((ms, index) => {
      const { target } = row
      const verdict = target ? ` (target ${target}${ms / peer > target ? ', MISSED' : ''})` : ''
      return `${Object.keys(costs)[index + 1]} ${(ms / peer).toFixed(2)}${verdict}`
    })
    console.log(`${row.name}: peer ${peer.toFixed(2)} ms; ${shares.join('; ')}`)
  }
  if (LOADING_ROW.includes(process.argv[2] ?? '')) console.log(await compareLoading(browser, server.url, ROUNDS))
  if (DIAGRAMS_ROW.includes(process.argv[2] ?? '')) console.log(await compareDiagrams(browser, ROUNDS))
  for (const name of 'A press'.includes(process.argv[2] ?? '') ? ['react', 'widget'] : []) {
    const { page, devtools } = await open(name, { setup: { mode: 'marathon', options: { startLevel: 15 } } })
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
    for (const [until, [first, ...later]] of Object.entries(await slowestPress(page))) {
      const times = [first, median(later), Math.max(...later)].map((ms) => ms.toFixed(0))
      console.log(
        `A press at level 15, CPU slowed 4 times, ${name}, until ${until}: first, median, slowest ${times.join(', ')} ms`,
      )
    }
    await page.close()
  }
} finally {
  await browser.close()
  server.close()
}
