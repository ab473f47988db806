import { z } from 'zod'

export const proxyRange = z.union(
  [z.enum(['loopback', 'linklocal', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  { error: 'must be an address, a range such as 10.0.0.0/8, loopback, linklocal or uniquelocal' },
)

type Declared = { hops: number } | { hops: 1; header: string } | { ranges: string[] }

/** The proxies in one variable: how many there are, the header that the last one sets, or their addresses. */
export const declaredProxies = z.string().transform((given, context): Declared => {
  const text = given.toLowerCase()
  const ranges = z.array(proxyRange).safeParse(text.split(/[\s,]+/)).data
  if (ranges) return { ranges }
  if (/^\d$/.test(text)) return { hops: Number(text) }
  if (/^[a-z]+(-[a-z\d]+)+$/.test(text)) return { hops: 1, header: text }
  const message = 'must be a number of proxies such as 1, a header such as CF-Connecting-IP, or a list of addresses'
  context.addIssue({ code: 'custom', message })
  return z.NEVER
})
