import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { boards } from './boards'
import { describeProblems } from './problems'
import { proxyRange } from './proxies'
import { namePolicy } from './words'

/** In the form that a browser sends, so that a closing slash or a capital makes no difference. */
const origin = z
  .url({ protocol: /^https?$/, error: 'must be an origin such as https://example.com' })
  .transform((url) => new URL(url).origin)
  .refine((url) => !/\*|%2a/i.test(url), 'cannot have a *, since origins are compared exactly: list each one')

const schema = z.strictObject({
  origins: z.array(origin).optional(),
  guests: z.boolean().default(true),
  online: z.boolean().default(true),
  proxies: z.array(proxyRange).default(['loopback']),
  limits: z
    .strictObject({
      requestsPerMinute: z.int().min(1).optional(),
      newPlayersPerHour: z.int().min(1).default(1000),
      codesPerDay: z.int().min(1).max(1e9).default(3),
      rooms: z.int().min(1).default(1000),
    })
    .prefault({}),
  names: namePolicy.prefault({}),
  boards,
})

export type Config = z.infer<typeof schema>

function readJson(path: string): unknown {
  try {
    // The decoder drops the byte order mark that editors on Windows write.
    return JSON.parse(new TextDecoder().decode(readFileSync(path)))
  } catch (cause) {
    throw new Error(`BLOCKS_CONFIG: ${path} cannot be read as JSON in UTF-8: ${(cause as Error).message}`, { cause })
  }
}

export function readConfig(path?: string): Config {
  const { data, error } = schema.safeParse(path ? readJson(path) : {})
  if (error) throw new Error(`${path}: ${describeProblems(error)}`)
  return data
}
