import { BlocksError, shapesOf, type Shapes } from '@blocks/core'
import { foldTyped } from '../controls/typed'

/** What the editor starts from. */
export const FIRST_SHAPES: Shapes = { I: '.../XXX/...', L: 'X./XX', O: 'XX/XX' }

export const SIDES = [1, 2, 3, 4, 5]

/** Those of the usual pieces come first, as each theme has colours for them. */
const LETTERS = [...'IOTSZJLABCDEFHKMNPQRUVWXY']

/** What is wrong with the text of some shapes. */
export interface ShapesFault {
  readonly word: 'shapesNotJson' | 'shapeEmpty' | 'shapesWrong'
  readonly kind?: string
  /** The engine's message, in English. It names the shape and the row. */
  readonly reason?: string
}

export const picturesOf = (shape: Shapes[string]) => [shape].flat()

/** Shapes as they were meant: in any case and quotes, with spaces anywhere, and alone or among other rules. */
function parse(text: string): unknown {
  const tidy = foldTyped(text)
    .replace(/^```\w*|```$/g, '')
    .replace(/['\p{Pi}\p{Pf}„]/gu, '"')
    .replace(/\s/g, '')
    .replace(/,(?=[\]}])/g, '')
    .toUpperCase()
  // Only true, false and null must stay in small letters.
  const value = JSON.parse(tidy.replace(/(?<=[:,[])(TRUE|FALSE|NULL)\b/g, (word) => word.toLowerCase()))
  return value?.PIECES ?? value
}

function faultIn(pieces: Shapes): ShapesFault | undefined {
  try {
    shapesOf({ pieces })
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return { word: 'shapesWrong', reason: error.message.replace(/^rules\./, '') }
  }
}

const mapPictures = (shape: Shapes[string], change: (picture: string, state: number) => string) =>
  typeof shape === 'string' ? change(shape, 0) : shape.map(change)

/** `shapes` are given whenever they can be drawn, which includes a shape that is still empty. */
export function readShapes(text: string): { shapes?: Shapes; fault?: ShapesFault } {
  let shapes: Shapes
  try {
    shapes = parse(text) as Shapes
  } catch {
    return { fault: { word: 'shapesNotJson' } }
  }
  const fault = faultIn(shapes)
  if (!fault) return { shapes }
  const filled = JSON.parse(JSON.stringify(shapes).replace(/"\.(?=[./]*")/g, '"X')) as Shapes
  if (faultIn(filled)) return { fault }
  const kind = Object.keys(shapes).find((kind) => picturesOf(shapes[kind]!).some((picture) => !picture.includes('X')))
  return { shapes, fault: { word: 'shapeEmpty', kind } }
}

/** A letter that no shape has yet. */
export const freeLetter = (shapes: Shapes) => LETTERS.find((letter) => !(letter in shapes))

/** The same cells in a square of another size, counted from the top left. */
export const resized = (shape: Shapes[string], side: number) =>
  mapPictures(shape, (picture) => {
    const rows = picture.split('/')
    return Array.from({ length: side }, (_, y) => (rows[y] ?? '').padEnd(side, '.').slice(0, side)).join('/')
  })

/** With one square of one picture filled, or emptied if it was full. Squares count row by row, from the top left. */
export const toggled = (shape: Shapes[string], state: number, square: number) =>
  mapPictures(shape, (picture, index) => {
    let at = 0
    return index === state
      ? picture.replace(/[X.]/g, (old) => (at++ !== square ? old : old === 'X' ? '.' : 'X'))
      : picture
  })
