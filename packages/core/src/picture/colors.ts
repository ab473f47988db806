import { refuse } from '../errors'

/** CSS colours: of the `background`, the `well` between the cells, an empty cell (`grid`), and each letter, with `G` for garbage. */
export type PictureColors = Readonly<Partial<Record<'background' | 'well' | 'grid' | (string & {}), string>>>

/** The game's light theme. */
// prettier-ignore
const LIGHT: Record<string, string> = {
  background: '#f8f9fc', well: '#e9ecf5', grid: '#ffffff', G: '#8089a0',
  I: '#2ec4cf', O: '#f6c445', T: '#ab7df5', S: '#6fca58', Z: '#f4647f', L: '#f8914a', J: '#5b8cf7',
  F: '#d0453c', E: '#ffbba8', N: '#259c75', M: '#a3ecca', P: '#dc55d4', Q: '#ffb8f0',
  U: '#b07e46', V: '#bccfff', W: '#dbe862', X: '#7a5cf0', Y: '#93a320', R: '#2b86bb',
  A: '#e8590c', B: '#1c7ed6', C: '#0ca678', D: '#c2255c', H: '#f2d9a0', K: '#66d9e8',
}

/** A name, a hex code or a colour's function. `url()` would be a reference to something outside the picture. */
const COLOR = /^(?:#[\da-f]{3,8}|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([\w\s.,%/+-]*\))$/i

export function resolveColors(given: PictureColors = {}): Record<string, string> {
  if (typeof given !== 'object' || !given) refuse('invalid-argument', 'options.colors', 'an object', given)
  const colors = { ...LIGHT }
  for (const [name, color] of Object.entries(given)) {
    // The theme's variables call them `t` and `garbage`.
    const key = name === 'garbage' ? 'G' : name.length === 1 ? name.toUpperCase() : name
    if (!Object.hasOwn(LIGHT, key)) {
      refuse('invalid-argument', 'options.colors', 'named by letters, "background", "well" or "grid"', name)
    }
    if (color === undefined) continue
    if (typeof color !== 'string' || !COLOR.test(color.trim())) {
      refuse('invalid-argument', `options.colors.${name}`, 'a CSS colour such as "#ab7df5"', color)
    }
    colors[key] = color.trim()
  }
  return colors
}
