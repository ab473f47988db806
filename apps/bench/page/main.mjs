// What a move, a drop and quiet play cost the main thread, beside react-tetris, in one run. An argument chooses
// the sections whose names hold it, and `--beside` adds the widget of another built checkout.
import { chromium } from '@playwright/test'
import { launchOptions } from '../../e2e/support/chromium.mjs'
import { args, besidePath } from '../builds.mjs'
import { median } from '../engine/measure.mjs'
import { costsOf, mean, shareOf } from './costs.mjs'
import { compareDiagrams, DIAGRAMS_ROW } from './diagrams.mjs'
import { compareLoading, LOADING_ROW } from './loading.mjs'
import { servePages } from './pages.mjs'
import { FOUR_ROWS, fourRows, profile } from './traces.mjs'
import { drops, moves, quiet, slowestPress } from './works.mjs'

const ROUNDS = Number(process.env.ROUNDS ?? 5)
const ROWS = [
  { name: 'A sideways move, motion off', work: moves, calm: true, hasFloor: true },
  { name: 'A hard drop, motion off', work: drops, calm: true, target: 1.3 },
  { name: 'A second of quiet play', work: quiet, target: 1 },
  { name: 'A sideways move, effects on', work: moves, target: 0.95 },
  { name: 'A hard drop, effects on', work: drops, target: 1.8 },
  { name: 'A hard drop in colour, effects on', work: drops, setup: { theme: 'dark' }, target: 1.8 },
]
const isWanted = (section) => section.includes(args[0] ?? '')

const besideScript = besidePath('packages/embed/dist/blocks-game.js')
const OURS = ['react', 'widget', ...(besideScript ? ['beside'] : [])]
const server = await servePages(besideScript)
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

async function compare(row) {
  const names = ['peer', ...OURS, ...(row.hasFloor ? ['floor'] : [])]
  const { peer, ...others } = await costsOf((name) => open(name, row), names, row.work, ROUNDS)
  console.log(`${row.name}: peer ${mean(peer).toFixed(2)} ms`)
  for (const [name, costs] of Object.entries(others)) {
    const { share, text } = shareOf(costs, peer)
    const verdict = row.target ? `, target ${row.target}${share > row.target ? ', MISSED' : ''}` : ''
    console.log(`  ${name} ${text}${verdict}`)
  }
  if (others.beside) console.log(`  widget as a share of beside ${shareOf(others.widget, others.beside).text}`)
}

/** Prints what `measure` says of each contender, one at a time. */
async function inspect(section, names, row, measure) {
  if (!isWanted(section)) return
  console.log(`${section}:`)
  for (const name of names) {
    const tab = await open(name, row)
    console.log(`  ${name} ${await measure(tab)}`)
    await tab.page.close()
  }
}

try {
  console.log(
    `Chromium ${browser.version()}; ${ROUNDS} rounds; shares of the peer's time, each with its margin at 95%.`,
  )
  for (const row of ROWS) if (isWanted(row.name)) await compare(row)
  await inspect('Four rows with full effects, CPU slowed 4 times', OURS, { setup: FOUR_ROWS }, fourRows)
  const plain = { ...FOUR_ROWS, defaultSettings: { effects: 'off' } }
  await inspect('Four rows with effects off, CPU slowed 4 times', ['widget'], { setup: plain }, fourRows)
  await inspect('Profile of a drop, with motion off', ['peer', ...OURS], { calm: true }, profile)
  await inspect('Profile of a drop, with effects', OURS, {}, profile)
  if (isWanted(LOADING_ROW)) console.log(await compareLoading(browser, server.url, ROUNDS))
  if (isWanted(DIAGRAMS_ROW)) console.log(await compareDiagrams(browser, ROUNDS))
  for (const name of isWanted('A press') ? ['react', 'widget'] : []) {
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
