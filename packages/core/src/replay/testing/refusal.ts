import { expect } from 'vitest'

/** Matches a BlocksError, for `toThrow`. */
export const refusal = (code, message = /./) =>
  expect.objectContaining({ name: 'BlocksError', code, message: expect.stringMatching(message) })
