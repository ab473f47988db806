// A key is known by what is printed on it, whatever Shift and Caps Lock do.

/** What a US keyboard has on the keys around the letters. Keyboards for other scripts carry the same. */
const US_SIGNS: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
}

/** The signs that Hebrew and Greek layouts type with keys that have a Latin letter printed on them. */
const SIGNS_ON_LETTERS: Record<string, string[]> = { KeyQ: ['/', ';'], KeyW: ["'"] }

const MODIFIERS = ['Shift', 'Control', 'Alt']

/** What each key gave when it was last pressed without Shift. The event of a shifted key does not tell. */
const unshifted = new Map<string, string>()

export const isModifier = ({ key }: KeyboardEvent) => MODIFIERS.includes(key)

const printedOn = (key = '') => (key === ' ' ? 'Space' : [...key].length === 1 ? key.toUpperCase() : key)
const isOtherScript = (key: string) => /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) || key === 'Process'

/** The name that a key is bound by when a player presses it in the settings. */
export function keyName(event: KeyboardEvent): string {
  const { key, code = '', shiftKey } = event
  if (isModifier(event)) return code.endsWith('Right') ? code : key
  // Some layouts need Shift for digits, and those for other scripts have Latin letters in the QWERTY places.
  if (code.startsWith('Digit')) return code.slice(-1)
  const byPlace = code.startsWith('Key') ? code.slice(-1) : US_SIGNS[code]
  if (!byPlace) return printedOn(key)
  if (!shiftKey) unshifted.set(code, key)
  const isLetter = /^\p{Script=Latin}$/u.test(key)
  const plain = isLetter ? key : unshifted.get(code)
  const isNameless =
    plain === undefined || plain === 'Dead' || isOtherScript(plain) || SIGNS_ON_LETTERS[code]?.includes(plain)
  return isNameless || (code.startsWith('Key') && !/^[!-~]$/.test(plain)) ? byPlace : printedOn(plain)
}

/** Every name that a binding may know a key by, the most exact first: its place, its name, and what it types. */
export const keyNames = (event: KeyboardEvent) => [event.code, keyName(event), printedOn(event.key)]

/** A key that is bound by its place, such as `KeyA` or `Comma`, as a US keyboard shows it. */
export const printedAt = (name: string) => US_SIGNS[name] ?? name.replace(/^(Key|Digit)(?=.$)/, '')
