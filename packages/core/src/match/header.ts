import { storedHandling } from '../game/handling'
import { setUpFrom } from '../replay/decode'
import { readDigit, readList, readText, writeDigit, writeText } from '../replay/digits'
import { MAX_TEXT, seal, unseal, unwrap, type Format } from '../replay/envelope'
import { damaged, tooLong, tooNew } from '../replay/faults'
import { readValue, writeValue, type ValueReader } from '../replay/values'
import { readMatchSetup, type MatchSetup } from './setup'
import type { MatchOptions } from './types'

// What the texts of local matches and of online rounds share. docs/match-format.md describes both.

export const MATCH: Format = { name: 'match', heading: 'blocksmatch1-', damaged, tooNew, tooLong }

/** Stored by index. */
const KINDS = ['local', 'online'] as const
type Kind = (typeof KINDS)[number]

export function writeHeader(kind: Kind, { seed, rules, players }: MatchSetup): string {
  const seats = players.map(({ name, handling }) => writeText(name) + writeValue(storedHandling(handling)))
  const parts = [
    writeDigit(KINDS.indexOf(kind)),
    writeText(seed),
    writeValue(rules),
    writeDigit(seats.length),
    ...seats,
  ]
  return MATCH.heading + parts.join('')
}

export function sealMatch(text: string): string {
  const sealed = seal(text)
  if (sealed.length > MAX_TEXT) throw tooLong()
  return sealed
}

/** A match's text, read as far as the end of its set-up. */
export interface Header {
  /** Without whatever was pasted around it. */
  readonly text: string
  readonly kind: Kind
  readonly setup: MatchSetup
  readonly reader: ValueReader
}

export function readHeader(pasted: string): Header {
  const text = unwrap(pasted, MATCH)
  const reader = { digits: unseal(text, MATCH), at: 0, valuesRead: 0 }
  const kind = KINDS[readDigit(reader)]
  if (!kind) throw tooNew()
  const options = {
    seed: readText(reader),
    rules: readValue(reader),
    players: readList(readDigit(reader), () => ({ name: readText(reader), handling: readValue(reader) })),
  }
  return { text, kind, setup: setUpFrom(reader, () => readMatchSetup(options as MatchOptions)), reader }
}
