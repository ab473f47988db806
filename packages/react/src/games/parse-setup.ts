import { BlocksError } from '@blocks/core'
import { parsePuzzle, type Puzzle } from '@blocks/core/puzzle'
import { refuseOption } from '../base/check'
import type { GameProviderProps } from '../provider'
import { readSetup } from '../config/setup'
import { checkLabels } from '../base/words'

/** The props of `BlocksGame` that `parseSetup` can give. */
export type ParsedProps = Pick<
  GameProviderProps,
  | 'mode'
  | 'options'
  | 'seed'
  | 'board'
  | 'queue'
  | 'handling'
  | 'theme'
  | 'rules'
  | 'labels'
  | 'defaultSettings'
  | 'lock'
  | 'coverPause'
  | 'drill'
> & { autoplay?: boolean; hideSettings?: boolean; puzzle?: Puzzle | string }

type Reader = (text: string, name: string) => unknown

const verbatim: Reader = (text) => text
const word = (text: string) => text.trim().toLowerCase()
const number: Reader = (text) => (/^\s*-?\d+\s*$/.test(text) ? Number(text) : text)
const flag: Reader = (text, name) =>
  /^(|true|on|yes|1)$/.test(word(text)) ||
  (/^(false|off|no|0)$/.test(word(text))
    ? false
    : refuseOption(name, 'true or false', text, { choices: [true, false] }))

// In a link, the plus of `srs+` that nobody escaped has become a space.
const kickTable: Reader = (text) => (/^\s*srs $/i.test(text) ? 'srs+' : word(text))

function pieceSet(text: string, name: string): unknown {
  try {
    return text.includes('{') ? JSON.parse(text.trim()) : word(text)
  } catch {
    refuseOption(name, 'tetrominoes, pentominoes, or shapes as whole JSON', text)
  }
}

// Each is checked together with those above it, so a size comes before what must fit in it.
// Anyone can write a link, so none of these is an address, a token, where to store, or where keys count.
const FIELDS: Record<string, [Reader, group?: 'options' | 'handling']> = {
  mode: [word],
  width: [number, 'options'],
  height: [number, 'options'],
  pieces: [pieceSet, 'options'],
  ghost: [flag, 'options'],
  hold: [flag, 'options'],
  'start-level': [number, 'options'],
  'garbage-rows': [number, 'options'],
  'line-gravity': [word, 'options'],
  'line-clear-delay-ms': [number, 'options'],
  'line-gravity-delay-ms': [number, 'options'],
  speed: [word, 'options'],
  endless: [flag, 'options'],
  'goal-lines': [number, 'options'],
  'dig-rows': [number, 'options'],
  'half-turns': [flag, 'options'],
  kicks: [kickTable, 'options'],
  'all-spins': [flag, 'options'],
  'entry-delay-ms': [number, 'options'],
  'early-turns': [flag, 'options'],
  'hidden-stack': [flag, 'options'],
  'time-limit-ms': [number, 'options'],
  'goal-score': [number, 'options'],
  'das-ms': [number, 'handling'],
  'arr-ms': [number, 'handling'],
  'soft-drop-ms': [number, 'handling'],
  'slam-ms': [number, 'handling'],
  'das-cut-ms': [number, 'handling'],
  seed: [verbatim],
  board: [verbatim],
  queue: [verbatim],
  puzzle: [verbatim],
  theme: [word],
  autoplay: [flag],
  'hide-settings': [flag],
  lock: [
    (text) =>
      word(text)
        .split(/[\s,]+/)
        .filter(Boolean),
  ],
  'cover-pause': [flag],
  drill: [flag],
}

/** The names that `parseSetup` reads, in kebab case. */
export const setupNames: readonly string[] = /* @__PURE__ */ Object.keys(FIELDS)

const plain = (name: string) => name.replaceAll('-', '').toLowerCase()

export const parserWith =
  (checkPuzzle: (puzzle: Puzzle | string) => unknown) =>
  (
    entries: Iterable<readonly [name: string, text: string]>,
    objects: Pick<ParsedProps, 'rules' | 'puzzle' | 'labels' | 'defaultSettings'> = {},
    onProblem?: (name: string, error: BlocksError) => void,
  ): { props: ParsedProps; problems: string[] } => {
    const texts = new Map([...entries].map(([name, text]) => [plain(name), text]))
    const wishes: [name: string, read: () => ParsedProps][] = []
    let props: ParsedProps = {}

    for (const [name, value] of Object.entries(objects))
      if (value != null) wishes.push([name, () => ({ [name]: value })])
    for (const [name, [read, group]] of Object.entries(FIELDS)) {
      const text = texts.get(plain(name))
      if (text === undefined || (read !== flag && !text.trim())) continue
      const field = () => ({ [name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())]: read(text, name) })
      wishes.push([name, group ? () => ({ [group]: { ...props[group], ...field() } }) : field])
    }

    /** Adds the prop, or gives the reason why not. */
    function add([name, read]: (typeof wishes)[number]) {
      try {
        const tried = { ...props, ...read() }
        readSetup(tried)
        if (name === 'puzzle') checkPuzzle(tried.puzzle!)
        checkLabels(tried.labels ?? {})
        props = tried
      } catch (error) {
        if (!(error instanceof BlocksError)) throw error
        return error
      }
    }

    // One may need a later one, as a puzzle's rules need their queue, so each that is refused gets a second try.
    const problems = wishes.filter(add).flatMap((wish) => {
      const error = add(wish)
      if (error) onProblem?.(wish[0], error)
      return error ? `"${wish[0]}" was ignored: ${error.message}` : []
    })
    return { props, problems }
  }

/**
 * Turns link parameters or attributes into props for `BlocksGame`. Names may be in kebab or camel case; unknown ones
 * and empty values are passed over. A bad value is left out, and `problems` says what would be right.
 * The props in `objects`, which are not text, are checked and added in the same way. `onProblem` gets each bad value's
 * name and error, for a message in words of your own.
 */
export const parseSetup = /* @__PURE__ */ parserWith(parsePuzzle)
