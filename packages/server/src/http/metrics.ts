import type { FastifyInstance } from 'fastify'
import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client'

export type Metrics = ReturnType<typeof startMetrics>

/** What this process counts for Prometheus. No label holds anything that a visitor has written. */
export function startMetrics(app: FastifyInstance) {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry })

  const requests = new Histogram({
    name: 'blocks_request_seconds',
    help: 'How long requests took.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.02, 0.05, 0.25, 1, 5],
    registers,
  })
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    requests.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000)
    done()
  })

  const count = (name: string, help: string, labelNames: string[]) => new Counter({ name, help, labelNames, registers })
  return {
    registry,
    results: count('blocks_results_total', 'Results, as counted or by the reason why not.', ['board', 'outcome']),
    webhooks: count('blocks_webhooks_total', 'Tries to post a webhook, as delivered or failed.', ['outcome']),
  }
}
