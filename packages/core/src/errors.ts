/** Why a call was refused. Codes are stable; the list may grow. */
export type BlocksErrorCode =
  | 'invalid-option'
  | 'invalid-rules'
  | 'invalid-seed'
  | 'invalid-board'
  | 'invalid-queue'
  | 'invalid-handling'
  | 'invalid-action'
  | 'invalid-time'
  | 'invalid-argument'
  | 'not-recorded'
  | 'replay-damaged'
  | 'replay-version'
  | 'replay-too-long'
  | 'replay-mismatch'

/** What every bad argument throws. The message names the field and what would be right; the game is unchanged. */
export class BlocksError extends Error {
  override readonly name = 'BlocksError'
  /** A stable name for the kind of fault. */
  readonly code: BlocksErrorCode

  constructor(code: BlocksErrorCode, message: string) {
    super(message)
    this.code = code
  }
}

/** A value as an error message shows it: short, whatever it holds. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (Array.isArray(value)) return `a list of ${value.length}`
  if (typeof value === 'function') return 'a function'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws the one form of message that bad values get: where, what is allowed, and what came. */
export function refuse(code: BlocksErrorCode, path: string, allowed: string, value: unknown): never {
  throw new BlocksError(code, `${path} must be ${allowed}, not ${describe(value)}.`)
}
