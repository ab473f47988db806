import type { PastedKind } from './pasted'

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
  | 'invalid-puzzle'
  | 'puzzle-damaged'
  | 'puzzle-version'
  | 'no-fumen'
  | 'several-fumens'
  | 'fumen-damaged'
  | 'fumen-misfit'
  | 'not-recorded'
  | 'replay-damaged'
  | 'replay-version'
  | 'replay-too-long'
  | 'replay-mismatch'

/** What would have been right, as data. */
export interface Limits {
  readonly min?: number
  readonly max?: number
  readonly choices?: readonly unknown[]
}

/** What every bad argument throws. The message names the field and what would be right; the game is unchanged. */
export class BlocksError extends Error {
  override readonly name = 'BlocksError'
  /** A stable name for the kind of fault. */
  readonly code: BlocksErrorCode
  /** The option, rule or argument at fault, such as `garbageRows`, `hardDrop.waitMs` or `board`. */
  declare readonly field?: string
  /** The least that the field may be, if it is a number. */
  declare readonly min?: number
  /** The most that the field may be, if it is a number. */
  declare readonly max?: number
  /** The values that the field may have, if they are few. */
  declare readonly choices?: readonly unknown[]
  /** What pasted text turned out to be, if it is not the kind that was asked for. */
  declare readonly found?: PastedKind

  constructor(
    code: BlocksErrorCode,
    message: string,
    details?: Pick<BlocksError, 'field' | 'min' | 'max' | 'choices' | 'found'>,
  ) {
    super(message)
    this.code = code
    Object.assign(this, details)
  }
}

/** A value as an error message shows it: short, whatever it holds. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (Array.isArray(value)) return `a list of ${value.length}`
  if (typeof value === 'function') return 'a function'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** A path without the name of the argument that it starts from: `options.width` is the field `width`. */
export const fieldOf = (path: string) => path.slice(path.indexOf('.') + 1)

/** Throws the one form of message that bad values get: where, what is allowed, and what came. */
export function refuse(code: BlocksErrorCode, path: string, allowed: string, value: unknown, limits?: Limits): never {
  const message = `${path} must be ${allowed}, not ${describe(value)}.`
  throw new BlocksError(code, message, { field: fieldOf(path), ...limits })
}
