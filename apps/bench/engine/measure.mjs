const ROUNDS = Number(process.env.ROUNDS ?? 5)

/** A sample repeats its work until it has used this much CPU, which is far above the clock's grain. */
const SAMPLE_MS = 100

function cpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export function heapBytes() {
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

function sample(prepare) {
  let spent = 0
  let runs = 0
  for (; spent < SAMPLE_MS; runs++) {
    const work = prepare()
    const start = cpuMs()
    work()
    spent += cpuMs() - start
  }
  return spent / runs
}

/**
 * The median CPU milliseconds of each entrant's work. An entrant sets up, off the clock, and returns the work to time.
 * They take turns within each round, so a busy spell falls on all alike, and a first round warms the compiler up.
 */
export function race(entrants) {
  const round = () => Object.values(entrants).map(sample)
  round()
  const rounds = Array.from({ length: ROUNDS }, round)
  return Object.fromEntries(Object.keys(entrants).map((name, at) => [name, median(rounds.map((times) => times[at]))]))
}
