import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { text } from 'node:stream/consumers'

const CONNECTIONS = 16

/** Lighter than `fetch`, as it shares the cores with the server. Any refusal ends the benchmark. */
export function client(url) {
  const agent = new Agent({ keepAlive: true })
  return async (method, path, body, token, address) => {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(address && { 'x-forwarded-for': address }),
    }
    const [response] = await once(request(url + path, { method, headers, agent }).end(JSON.stringify(body)), 'response')
    // Keeping a whole export would make this process, and not the server, pause.
    if (response.headers['content-type'].includes('csv')) return once(response.resume(), 'end')
    const answer = await text(response)
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`)
    return JSON.parse(answer)
  }
}

/** Does the work for each item, over several connections, and gives the items a second. */
export async function rateOf(items, work) {
  const queue = items.values()
  const start = performance.now()
  const connection = async () => {
    for (const item of queue) await work(item)
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection))
  return (items.length * 1000) / (performance.now() - start)
}

/** Does the work `count` times, one after another, and gives the milliseconds of each. */
export async function timesOf(count, work) {
  const times = []
  for (let index = 0; index < count; index++) {
    const start = performance.now()
    await work(index)
    times.push(performance.now() - start)
  }
  return times
}

export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
