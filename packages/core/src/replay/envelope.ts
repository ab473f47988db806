import { BlocksError, describe, refuse } from '../errors'
import { recognise, unpack, type PastedKind } from '../pasted'
import { damaged, tooLong, tooNew } from './faults'

// What every format of text shares: a heading of letters, a version and `-`, then digits, then a checksum of all that.

/** One format of text, and the errors that its reader gives. */
export interface Format {
  /** What messages call it. */
  readonly name: PastedKind
  readonly heading: string
  readonly damaged: (cause: string) => BlocksError
  readonly tooNew: () => BlocksError
  readonly tooLong: () => BlocksError
}

export const HEADING = 'blocks1-'
export const REPLAY: Format = { name: 'replay', heading: HEADING, damaged, tooNew, tooLong }

export const MAX_TEXT = 4_000_000
const CHECKSUM_LENGTH = 8
/** A link is often there twice, once shortened for show. Trying only this many keeps the work linear. */
const MAX_TRIES = 4

/** 32-bit FNV-1a. Give the hash of what came before to carry on from there. */
export function hashOf(text: string, hash = 0x811c9dc5): number {
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash
}

// Hexadecimal, because chat programs drop a `-` or `_` from the end of a link.
export const writeChecksum = (hash: number) => (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0')

export const seal = (text: string) => text + writeChecksum(hashOf(text))

/** Where the format's heading stands in unpacked text, in any version, and whether that is in a link. */
function findHeadings(unpacked: string, format: Format): { at: number; inLink: boolean }[] {
  // A line may break anywhere. Another letter case is found too, so that the message can name that cause.
  const letters = [...format.heading.replace(/\d+-$/, '')].join(' ?')
  const heading = new RegExp(`(^|= ?|[^a-z\\d])${letters} ?[1-9][\\d ]{0,5}-`, 'gi')
  const found = []
  for (const { index, 1: before = '' } of unpacked.matchAll(heading)) {
    if (found.push({ at: index + before.length, inLink: before.startsWith('=') }) === MAX_TRIES) break
  }
  return found
}

/**
 * The sealed text that unpacked text starts with, or null. A space may be a line break inside it or come before the
 * words that follow it, so only the checksum can tell where it ends.
 */
function sealedStart(unpacked: string): string | null {
  const [run = ''] = unpacked.split(/[^\w -]/, 1)
  const text = run.replaceAll(' ', '')
  if (seal(text.slice(0, -CHECKSUM_LENGTH)) === text) return text
  let end = 0
  let hashed = 0
  let hash = hashOf('')
  for (const [word] of run.matchAll(/[a-z\d]+|[_-]/gi)) {
    end += word.length
    if (end <= CHECKSUM_LENGTH) continue
    hash = hashOf(text.slice(hashed, end - CHECKSUM_LENGTH), hash)
    hashed = end - CHECKSUM_LENGTH
    if (text.startsWith(writeChecksum(hash), hashed)) return text.slice(0, end)
  }
  return null
}

function notFound(unpacked: string, { name, heading, damaged }: Format): BlocksError {
  const advice = `must start with "${heading}"`
  const error = damaged(`it was cut off or is no ${name}; it ${advice}, not ${describe(unpacked.trim())}`)
  const other = recognise(unpacked)
  const cutOffLink = other?.kind === 'link' && unpacked.includes(`${name}=`)
  // What is left of a code has a part of its heading, or a long run of its digits.
  if (!other && !/blocks|[\w-]{20}/i.test(unpacked)) return Object.assign(error, { found: 'text' })
  if (!other || other.kind === name || cutOffLink) return error
  return new BlocksError(error.code, `That is ${other.name}. A ${name} ${advice}.`, { found: other.kind })
}

/** Finds a text of this format, with a right checksum, in what someone pasted. */
export function unwrap(pasted: string, format = REPLAY): string {
  if (typeof pasted !== 'string') refuse('invalid-argument', format.name, 'text', pasted)
  if (pasted.length > MAX_TEXT) throw format.tooLong()
  const unpacked = unpack(pasted)
  const headings = findHeadings(unpacked, format)
  if (!headings.length) throw notFound(unpacked, format)
  const links = headings.filter(({ inLink }) => inLink)
  for (const { at } of links.length ? links : headings.slice(0, 1)) {
    const text = sealedStart(unpacked.slice(at))
    if (!text) continue
    if (links.length || !unpacked.replaceAll(' ', '').replace(text, '').includes(format.heading)) return text
    throw format.damaged('it was cut off, or two were pasted as one; copy just one, and all of it')
  }
  throw format.damaged('it was cut off or altered; copy all of it again, keeping its letter case')
}

/** The digits of a text that `unwrap` found, if it is of this version. */
export function unseal(text: string, format = REPLAY): string {
  if (!text.startsWith(format.heading)) throw format.tooNew()
  return text.slice(format.heading.length, -CHECKSUM_LENGTH)
}
