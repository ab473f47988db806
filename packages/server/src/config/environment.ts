import { Webhook } from 'standardwebhooks'
import { z } from 'zod'
import { describeProblems } from './problems'
import { declaredProxies } from './proxies'

function isSecret(text: string) {
  try {
    return Boolean(new Webhook(text))
  } catch {
    return false
  }
}

const A_SECRET = 'base64, such as "openssl rand -base64 32" prints'

const schema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(8080),
  BLOCKS_DATA: z.string().default('blocks-data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, 'must start with redis:// or rediss://')
    .optional(),
  // Colyseus wants it without its scheme, which a client takes from the server's own address.
  BLOCKS_ADDRESS: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://example.com/one' })
    .transform((address) => new URL(address))
    .transform(({ host, pathname }) => host + pathname.replace(/\/$/, ''))
    .optional(),
  BLOCKS_CONFIG: z.string().optional(),
  BLOCKS_ADMIN_TOKEN: z.string().optional(),
  BLOCKS_PROXY: declaredProxies.optional(),
  BLOCKS_WEBHOOK_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://example.com/hooks/blocks' })
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'cannot hold a user or a password: check the signature instead')
    .optional(),
  BLOCKS_WEBHOOK_SECRET: z.string().refine(isSecret, `must be ${A_SECRET}`).optional(),
  BLOCKS_SITE: z.string().optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('warn'),
})

export type Environment = z.infer<typeof schema>

/** A variable that is empty counts as not set. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined])
  const { data, error } = schema.safeParse(Object.fromEntries(given))
  if (error) throw new Error(describeProblems(error))
  if (data.BLOCKS_WEBHOOK_URL && !data.BLOCKS_WEBHOOK_SECRET) {
    throw new Error(`BLOCKS_WEBHOOK_SECRET: BLOCKS_WEBHOOK_URL needs it, in ${A_SECRET}`)
  }
  return data
}
