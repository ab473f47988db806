// What a piece of work costs each contender's main thread, as a share of what it costs the peer's.
import { setTimeout as wait } from 'node:timers/promises'

const WARM_UPS = 3
const PASSES = 7

/** The contenders begin a pass this far apart, so that no two handle a key at once. */
const STAGGER_MS = 62

const sum = (values) => values.reduce((total, value) => total + value, 0)
export const mean = (values) => sum(values) / values.length

/** Student's t for 95%, by the degrees of freedom from 1. */
const STUDENT = [12.7, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26]

/** The mean of the rounds' shares, and the margin within which it is known, at 95%. */
export function shareOf(costs, others) {
  const shares = costs.map((ms, round) => ms / others[round])
  const share = mean(shares)
  const variance = sum(shares.map((one) => (one - share) ** 2)) / (shares.length - 1)
  const margin = STUDENT[Math.min(shares.length - 1, STUDENT.length) - 1] * Math.sqrt(variance / shares.length)
  const spread = `rounds ${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)}`
  return { share, text: `${share.toFixed(2)}${margin ? ` ± ${margin.toFixed(2)}` : ''} (${spread})` }
}

/** Milliseconds of the main thread's CPU time for one unit of work. */
async function pass({ page, devtools }, work) {
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'TaskDuration').value
  let seconds = 0
  const units = await work(page, async (step) => {
    const before = await busy()
    await step()
    seconds += (await busy()) - before
  })
  return (seconds * 1000) / units
}

/**
 * One round, in fresh pages. All play in the same seconds, so whatever else the machine does falls on all alike, and
 * they take turns to go first.
 */
async function round(open, names, work) {
  const tabs = await Promise.all(names.map(open))
  for (const { devtools } of tabs) await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const passes = []
  for (let turn = 0; turn < WARM_UPS + PASSES; turn++) {
    const inTurn = (tab, place) => wait(((place + turn) % tabs.length) * STAGGER_MS).then(() => pass(tab, work))
    passes.push(await Promise.all(tabs.map(inTurn)))
  }
  await Promise.all(tabs.map(({ page }) => page.close()))
  return names.map((_, place) => mean(passes.slice(WARM_UPS).map((costs) => costs[place])))
}

/** Each contender's cost in each round, by its name. */
export async function costsOf(open, names, work, count) {
  const rounds = []
  while (rounds.length < count) rounds.push(await round(open, names, work))
  return Object.fromEntries(names.map((name, place) => [name, rounds.map((costs) => costs[place])]))
}
