import assert from 'node:assert/strict'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { figure, heading, line, verdict } from '../report.mjs'
import { openAndClose, openDuel } from './duels.mjs'
import { startServer } from './program.mjs'
import { recordDuel } from './record.mjs'

const DUELS = Number(process.env.DUELS ?? 250)
const ROOMS = Number(process.env.ROOMS ?? 2000)
const ROUND_MS = 25_000
const COUNTDOWN_MS = 3000
/** The duels start one after another over this time, so that their attacks do not all come together. */
const STAGGER_MS = 2000
const AT_A_TIME = 10

async function inBatches(count, work) {
  const results = []
  for (let from = 0; from < count; from += AT_A_TIME) {
    const batch = Array.from({ length: Math.min(AT_A_TIME, count - from) }, (_, index) => work(from + index))
    results.push(...(await Promise.all(batch)))
  }
  return results
}

/** Plays the duels, and measures the server while all of them are in play. */
async function carry(recording, relay) {
  const server = await startServer({ relay })
  const delays = []
  const idle = await server.usage(true)
  const duels = await inBatches(DUELS, (index) => openDuel(server.url, `duel ${index}`, recording, { relay, delays }))
  const timer = setInterval(() => duels.forEach((duel) => duel.tick(performance.now())), 5)
  const sample = async () => ({
    ...(await server.usage()),
    at: performance.now(),
    clientsMs: (process.cpuUsage().user + process.cpuUsage().system) / 1000,
    messages: duels.reduce((sum, duel) => sum + duel.messages, 0),
  })
  try {
    duels.forEach((duel, index) => setTimeout(duel.start, (STAGGER_MS * index) / DUELS))
    await sleep(STAGGER_MS + COUNTDOWN_MS)
    const from = await sample()
    await sleep(Math.min(recording.lengthMs - STAGGER_MS, relay ? 12_000 : Infinity))
    const to = await sample()
    if (!relay) await sleep(STAGGER_MS + 1500)
    const seconds = (to.at - from.at) / 1000
    const heapBytes = (await server.usage(true)).heapUsed - idle.heapUsed
    const load = { cpuMs: (to.cpuMs - from.cpuMs) / seconds, messages: (to.messages - from.messages) / seconds }
    const clientsMs = (to.clientsMs - from.clientsMs) / seconds
    return { ...load, clientsMs, rss: to.rss, heapBytes, duels, delays: delays.sort((a, b) => a - b) }
  } finally {
    clearInterval(timer)
    await Promise.all(duels.map((duel) => duel.leave()))
    await server.stop()
  }
}

async function duels() {
  const recording = recordDuel(ROUND_MS)
  recording.lengthMs = recording.scripts[1].at(-1).message.timeMs
  heading(`${DUELS} duels at once, each of ${figure(recording.lengthMs / 1000)} s with ${recording.attacks} attacks`)
  const refereed = await carry(recording, false)
  const { delays } = refereed
  for (const { result, takeovers } of refereed.duels) {
    assert.deepEqual([result?.places, result?.forfeits, takeovers], [recording.result.places, [], 0])
  }
  assert.equal(delays.length, DUELS * recording.attacks)
  const percentile = (share) => delays[Math.ceil(share * delays.length) - 1]
  const spread = `median ${figure(percentile(0.5))} ms, worst ${figure(percentile(1))} ms`
  verdict('attack to delivery', `${spread}, 99th ${figure(percentile(0.99))} ms, under 50`, percentile(0.99) < 50)
  verdict(
    'the server',
    `${figure(refereed.cpuMs / 10)}% of a core, ${figure(refereed.rss / 1e6)} MB`,
    refereed.cpuMs < 1000,
  )

  line('the clients', `${figure(refereed.clientsMs / 10)}% of a core; their own waits count in the times above`)

  const cost = ({ cpuMs, messages, heapBytes }) =>
    `${figure(cpuMs / DUELS)} ms of CPU and ${figure(messages / DUELS)} messages in a second, ${figure(heapBytes / DUELS / 1000)} kB`
  line('a duel', cost(refereed))
  line('a room that only relays', cost(await carry(recording, true)))
}

async function memory() {
  heading(`${ROOMS} rooms opened and closed, each with a round`)
  const server = await startServer({ relay: false })
  async function heapAfter(count, name) {
    await inBatches(count, (index) => openAndClose(server.url, `${name} ${index}`))
    // An empty room closes after a second, and Colyseus holds on to the lock of its name for another.
    await sleep(2500)
    return (await server.usage(true)).heapUsed
  }
  try {
    const before = await heapAfter(ROOMS / 4, 'warm-up')
    const growth = (await heapAfter(ROOMS, 'room')) - before
    const text = `${figure(before / 1e6)} MB, then ${figure(growth / 1000)} kB more; at most 1,000`
    verdict('the heap', text, growth <= 1e6)
  } finally {
    await server.stop()
  }
}

const PARTS = { duels, memory }
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
console.log(`Node ${process.version} on ${cpus()[0].model}. The server and its clients are one process each.`)
for (const name of names) await PARTS[name]()
