import { createHash, randomBytes } from 'node:crypto'

/** Serves as an id or a seed. It is hexadecimal because seeds ignore letter case. */
export const randomId = () => randomBytes(12).toString('hex')

export const isId = (text: string) => /^[\da-f]{24}$/.test(text)

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex')

/** An id that is the same wherever and whenever it is worked out. */
export const idOf = (...parts: unknown[]) => sha256(JSON.stringify(parts)).slice(0, 24)
