// What only a trace shows: how long each task of a four-row clear is, and where a drop's time goes.
import { setTimeout as wait } from 'node:timers/promises'
import { median } from '../engine/measure.mjs'
import { drops, restart } from './works.mjs'

/** The events of the page's main thread while it does the work. Their `tdur` is CPU time, in microseconds. */
async function trace(page, work) {
  const browser = page.context().browser()
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] })
  await page.evaluate(() => console.timeStamp('work'))
  await wait(100)
  await work()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const start = traceEvents.find(({ name }) => name === 'TimeStamp')
  return traceEvents.filter(({ pid, tid, ts, tdur }) => pid === start.pid && tid === start.tid && ts > start.ts && tdur)
}

const CLEARS = 9
const TARGET_MS = 16

/** Zen has no clear delay, so one key brings the lock, the clear and the next piece. It has no clock either. */
export const FOUR_ROWS = {
  mode: 'zen',
  theme: 'dark',
  queue: 'OI',
  board: 'ZZ........\nLZZ.......\n' + 'LJJJT.OOSS\nLLSJT.ZSSI\n'.repeat(2) + 'JJTTTZZOO.',
}

/** The longest task of each of some four-row clears with the CPU slowed four times, and the frames that come after one. */
export async function fourRows({ page, devtools }) {
  const longest = []
  for (let clear = 0; clear < CLEARS; clear++) {
    await restart(page)
    for (const key of [...Array(4).fill('ArrowRight'), 'Space', 'ArrowUp'])
      await page.keyboard.press(key, { delay: 30 })
    await wait(300)
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
    const events = await trace(page, async () => {
      await page.keyboard.press('Space', { delay: 60 })
      await wait(1700)
    })
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    if (!(await page.locator('[data-stat=lines]').textContent()).includes('4')) throw new Error('No rows were cleared.')
    longest.push(Math.max(...events.filter(({ name }) => name === 'RunTask').map(({ tdur }) => tdur / 1000)))
  }
  const afterwards = await trace(page, () => wait(2000))
  const wakeUps = afterwards.filter(({ name }) => ['FireAnimationFrame', 'TimerFire', 'PrePaint'].includes(name))
  const [first, ...later] = longest
  const times = [first, median(later), Math.max(...later)].map((ms) => ms.toFixed(0)).join(', ')
  const verdict = `target ${TARGET_MS}${Math.max(...longest) > TARGET_MS ? ', MISSED' : ''}`
  return `longest task: first, median, slowest ${times} ms (${verdict}); ${wakeUps.length} wake-ups afterwards`
}

const STEPS = {
  script: ['EventDispatch', 'TimerFire', 'FunctionCall', 'RunMicrotasks', 'FireAnimationFrame'],
  style: ['UpdateLayoutTree'],
  layout: ['Layout'],
  paint: ['PrePaint', 'Paint', 'Layerize'],
  commit: ['Commit'],
}

/** The milliseconds of a hard drop by step, with the elements that it restyles and the frames that it takes. */
export async function profile({ page }) {
  const events = []
  let count = 0
  for (let pass = 0; pass < 3; pass++) await drops(page, (step) => step())
  while (count < 24) count += await drops(page, async (step) => events.push(...(await trace(page, step))))
  const named = (names) => events.filter(({ name }) => names.includes(name))
  const steps = named(Object.values(STEPS).flat())
  const isOutermost = (one) => !steps.some(({ ts, dur }) => ts < one.ts && one.ts < ts + dur)
  const each = (list, valueOf) => list.reduce((sum, event) => sum + valueOf(event), 0) / count
  const msOf = (list) => each(list, ({ tdur }) => tdur / 1000).toFixed(2)
  return [
    `all ${msOf(named(['RunTask']))} ms`,
    ...Object.entries(STEPS).map(([step, names]) => `${step} ${msOf(named(names).filter(isOutermost))}`),
    `${each(named(STEPS.style), ({ args }) => args.elementCount ?? 0).toFixed(0)} elements`,
    `${each(named(['PrePaint']), () => 1).toFixed(1)} frames`,
  ].join('; ')
}
