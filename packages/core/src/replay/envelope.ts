import { describe, refuse } from '../errors'
import { damaged, tooLong, tooNew } from './faults'

// What every version of the format shares: `blocks`, the version, `-`, the digits, and a checksum of all that.

const VERSION = 1
export const HEADING = `blocks${VERSION}-`
const CHECKSUM_LENGTH = 8
const MAX_TEXT = 4_000_000

/** Spaces, invisible characters, quotes and brackets, and white space as an address bar escapes it. */
const PACKAGING = /[\s\p{Cf}\p{Pi}\p{Pf}„‚"'`<>]|%(?:20|0[9ad])/giu

/** 32-bit FNV-1a. Give the hash of what came before to carry on from there. */
export function hashOf(text: string, hash = 0x811c9dc5): number {
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash
}

// Hexadecimal, because chat programs drop a `-` or `_` from the end of a link.
export const writeChecksum = (hash: number) => (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0')

/** Finds the replay in what someone pasted. */
export function unwrap(pasted: string): string {
  if (typeof pasted !== 'string') refuse('invalid-argument', 'replay', 'text', pasted)
  if (pasted.length > MAX_TEXT) throw tooLong()
  const bare = pasted.replace(PACKAGING, '')
  return /(?:^|#(?:[^#]*&)?)replay=([\w-]*)/i.exec(bare)?.[1] ?? bare
}

/** The digits of a replay, once its checksum and version are right. */
export function unseal(text: string): string {
  // Text whose case was changed gets past this, so that the next message can name that cause.
  const heading = /^blocks[1-9]\d*-/i.exec(text)
  if (!heading) throw damaged(`it was cut off or is no replay; it must start with "${HEADING}", not ${describe(text)}`)
  const sealed = text.slice(0, -CHECKSUM_LENGTH)
  if (/[^\w-]/.test(text) || sealed + writeChecksum(hashOf(sealed)) !== text) {
    throw damaged('it was cut off or altered; copy all of it again, keeping its letter case')
  }
  if (heading[0] !== HEADING) throw tooNew()
  return sealed.slice(HEADING.length)
}
