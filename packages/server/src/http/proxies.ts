import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Environment } from '../config/environment'
import type { Config } from '../config/file'

const FORWARDED = 'x-forwarded-for'

export const UNDECLARED_PROXY =
  'Requests come through a proxy that is not declared, so all visitors count as one address. Set BLOCKS_PROXY to the number of proxies, usually 1, or to the header that holds the address, such as CF-Connecting-IP.'

/** Whose word on an address is believed, in the form that Fastify takes. */
export function trustedProxies({ BLOCKS_PROXY: declared }: Environment, { proxies }: Config) {
  if (!declared) return proxies
  return 'ranges' in declared ? declared.ranges : (_: string, hop: number) => hop < declared.hops
}

export const isThroughUndeclaredProxy = ({ headers, ips }: FastifyRequest) =>
  Boolean(headers[FORWARDED]) && ips?.length === 1

const withoutPort = (address: string) => address.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3')

/** Brings what the proxies said into the one form from which Fastify reads `request.ip`. */
export function readProxies(app: FastifyInstance, { BLOCKS_PROXY: declared }: Environment) {
  const header = declared && 'header' in declared ? declared.header : FORWARDED
  let hasWarned = false
  app.addHook('onRequest', async (request) => {
    const { headers } = request.raw
    headers[FORWARDED] = headers[header]?.toString().split(',').map(withoutPort).join(',')
    if (hasWarned || !isThroughUndeclaredProxy(request)) return
    hasWarned = true
    app.log.warn(UNDECLARED_PROXY)
  })
}
