import type { z } from 'zod'
import { describeProblems } from '../config/problems'

/** A request that is turned down. It is answered as `{ error: { code, message } }`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message)
  }
}

/** Checks a part of a request, such as its body. */
export function readAs<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given)
  if (error) throw new Refusal(400, 'bad-request', describeProblems(error))
  return data
}
