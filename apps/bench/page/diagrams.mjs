// What it costs the main thread to open a page of a hundred diagrams, beside a page of one game. Both come by `blocks.js`.
import { readFile } from 'node:fs/promises'
import { setTimeout as wait } from 'node:timers/promises'
import { inRepo, listen } from '../../e2e/support/serve.mjs'
import { median } from '../engine/measure.mjs'

export const DIAGRAMS_ROW = 'Opening 100 diagrams'
const TARGET = 2

const ROWS = ['L........I', 'L..SS.ZZ.I', 'LLSS...ZZI', 'GGGG.GGOOI']
/** No two neighbours are alike. */
const diagram = (index) => {
  const rows = ROWS.map((row) => row.slice(index % 10) + row.slice(0, index % 10))
  return `<blocks-board next="TIO">${rows.join('\n')}</blocks-board>`
}

const PAGES = {
  game: '<blocks-game></blocks-game>',
  diagrams: Array.from({ length: 100 }, (_, index) => diagram(index)).join('\n'),
}

async function cost(browser, address) {
  const page = await browser.newPage()
  // The counts start again when a page moves to another process, so it is on the origin first.
  await page.goto(new URL('/blank', address).href)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  await page.goto(address)
  await page.evaluate(() => Promise.all([...document.querySelectorAll('body > *')].map((tag) => tag.ready)))
  await wait(400)
  const { metrics } = await devtools.send('Performance.getMetrics')
  await page.close()
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value
}

export async function compareDiagrams(browser, rounds) {
  const server = await listen(async ({ url }, response) => {
    const isScript = url.endsWith('.js')
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html')
    if (isScript) return response.end(await readFile(inRepo(`packages/embed/dist${url}`)))
    const body = PAGES[url.slice(1)]
    response.end(body ? `<!doctype html><script type="module" src="/blocks/blocks.js"></script><body>${body}` : '')
  })
  try {
    const costs = { game: [], diagrams: [] }
    for (let round = 0; round < rounds; round++) {
      for (const name in costs) costs[name].push(await cost(browser, `${server.url}/${name}`))
    }
    const [game, diagrams] = Object.values(costs).map(median)
    const verdict = `target ${TARGET}${diagrams / game > TARGET ? ', MISSED' : ''}`
    return `${DIAGRAMS_ROW}: ${diagrams.toFixed(0)} ms; one game ${game.toFixed(0)} ms; ${(diagrams / game).toFixed(2)} (${verdict})`
  } finally {
    server.close()
  }
}
