import { expect } from 'vitest'
import { BlocksError } from '../index'

/** Expects a `BlocksError` with this code, and a short message that has all of these words. */
export function expectRefusal(call, code, ...words) {
  let error
  try {
    call()
  } catch (thrown) {
    error = thrown
  }
  expect(error, words.join(', ')).toBeInstanceOf(BlocksError)
  expect(error.code).toBe(code)
  for (const word of words) expect(error.message).toContain(word)
  expect(error.message.length).toBeLessThan(500)
}
