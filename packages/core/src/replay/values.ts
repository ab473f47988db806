import { readList, readNumber, readText, writeNumber, writeText, type Reader } from './digits'
import { damaged } from './faults'

// Rules and handling are stored as plain data that names its own fields, so a later field needs no new format.

/** Stored by index. This list is part of format 1 and never changes: later names are spelled out. */
// prettier-ignore
const WORDS: readonly unknown[] = [
  null, false, true,
  'width', 'height', 'pieces', 'tetrominoes', 'pentominoes', 'deal', 'bag', 'uniform', 'previews', 'hold', 'ghost',
  'entry', 'inside', 'above', 'turns', 'both', 'clockwise', 'kicks', 'srs', 'spins', 'gravityMs', 'softDrop',
  'points', 'hardDrop', 'waitMs', 'lock', 'step', 'manual', 'delayMs', 'resets', 'refill', 'lockOut', 'never',
  'any-cell', 'whole-piece', 'lineGravity', 'naive', 'sticky', 'cascade', 'lineClearDelayMs', 'lineGravityDelayMs',
  'startLevel', 'levels', 'lines', 'max', 'garbageRows', 'scoring', 'rows', 'furtherRow', 'rowsSquared', 'miniSpin',
  'fullSpin', 'backToBackPercent', 'combo', 'perfect', 'perfectBackToBack', 'level', 'before', 'after', 'none',
  'goalLines', 'timeLimitMs', 'stages', 'targets', 'timeLimitsMs', 'breakMs', 'slamMs', 'dasMs', 'arrMs', 'softDropMs',
]
const INDEX_OF_WORD = /* @__PURE__ */ new Map(/* @__PURE__ */ WORDS.map((word, index) => [word, index]))

// A value starts with one number: its size (an amount, an index or a count) times TAGS, plus its tag.
const WHOLE = 0
const NEGATIVE = 1
const WORD = 2
const SPELLED = 3
const LIST = 4
const OBJECT = 5
const TAGS = 8

const MAX_DEPTH = 8
/** Twenty times what the largest rules need. A value costs one digit to claim, and far more memory to hold. */
const MAX_VALUES = 10_000

export interface ValueReader extends Reader {
  valuesRead: number
  /** It met a name that format 1 began without. */
  metLaterName?: boolean
}

const writeHead = (tag: number, size: number) => writeNumber(size * TAGS + tag)

/** Fields go in alphabetical order, so the text does not depend on how a release happens to list them. */
export function writeValue(value: unknown): string {
  if (typeof value === 'number') return writeHead(value < 0 ? NEGATIVE : WHOLE, Math.abs(value))
  if (INDEX_OF_WORD.has(value)) return writeHead(WORD, INDEX_OF_WORD.get(value)!)
  if (typeof value === 'string') return writeHead(SPELLED, 0) + writeText(value)
  if (Array.isArray(value)) return writeHead(LIST, value.length) + value.map(writeValue).join('')
  const fields = value as Record<string, unknown>
  const names = Object.keys(fields).sort()
  return writeHead(OBJECT, names.length) + names.map((name) => writeValue(name) + writeValue(fields[name])).join('')
}

export function readValue(reader: ValueReader, depth = 0): unknown {
  if (depth > MAX_DEPTH || ++reader.valuesRead > MAX_VALUES) throw damaged('its rules are too large')
  const head = readNumber(reader)
  const size = Math.floor(head / TAGS)
  const readInner = () => readValue(reader, depth + 1)
  const readField = () => {
    const name = readInner()
    if (typeof name !== 'string') throw damaged('a field has no name')
    return [name, readInner()]
  }
  switch (head % TAGS) {
    case WHOLE:
      return size
    case NEGATIVE:
      return -size
    case WORD:
      if (size < WORDS.length) return WORDS[size]
      break
    case SPELLED:
      reader.metLaterName = true
      return readText(reader)
    case LIST:
      return readList(size, readInner)
    case OBJECT:
      return Object.fromEntries(readList(size, readField))
  }
  throw damaged('its rules hold an unknown value')
}
