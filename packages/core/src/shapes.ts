import { BlocksError, describe, fieldOf, refuse, type BlocksErrorCode } from './errors'
import type { Schema } from './schema'

/**
 * Shapes by capital letter, other than G. A picture is a square, top row first, such as `'XX/X.'`, and turns within
 * its square. A list of 1, 2 or 4 pictures gives each clockwise state instead.
 */
export type Shapes = Readonly<Record<string, string | readonly string[]>>

export { NAMED_SHAPES } from './named-shapes'

const MAX_SIDE = 5

/** The side of a shape's square. */
export const sideOf = (pictures: Shapes[string]) => [pictures].flat()[0]!.split('/').length

function checkPicture(picture: unknown, path: string, code: BlocksErrorCode): string {
  const rows = typeof picture === 'string' ? picture.split('/', MAX_SIDE + 1) : []
  if (!rows.length || rows.length > MAX_SIDE) {
    refuse(code, path, `a picture of 1 to ${MAX_SIDE} rows, such as "XX/X."`, picture)
  }
  const fail = (fault: string): never => {
    throw new BlocksError(code, `${path} ${fault}.`, { field: fieldOf(path) })
  }
  rows.forEach((row, index) => {
    const stray = /[^X.]/u.exec(row)
    if (stray) fail(`row ${index + 1} has ${describe(stray[0])}; use X for a cell, . for none and / between rows`)
    if (row.length !== rows.length) {
      fail(`row ${index + 1} is ${row.length} wide, but the picture is ${rows.length} tall and must be square`)
    }
  })
  if (!rows.some((row) => row.includes('X'))) fail('has no X; a shape needs at least one cell')
  return picture as string
}

function readPictures(value: unknown, path: string, code: BlocksErrorCode): Shapes[string] {
  if (!Array.isArray(value)) return checkPicture(value, path, code)
  if (![1, 2, 4].includes(value.length)) refuse(code, path, 'one picture, or a list of 1, 2 or 4', value)
  const pictures = Array.from(value, (picture, index) => checkPicture(picture, `${path}[${index}]`, code))
  const odd = pictures.findIndex((picture) => sideOf(picture) !== sideOf(pictures))
  if (odd > 0) refuse(code, `${path}[${odd}]`, `${sideOf(pictures)} rows, as the first picture is`, pictures[odd])
  return Object.freeze(pictures)
}

/** What `shapesSchema` has given. These are frozen, so they keep their identity, and the pieces built from them. */
const checked = /* @__PURE__ */ new WeakSet<Shapes>()

/** The copy is in alphabetical order, so the order in which shapes were written does not change the deal. */
export const shapesSchema: Schema<Shapes> = {
  allows: 'an object of 1 to 25 shapes',
  accepts: (value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value) && Object.keys(value).length > 0,
  copy(value: Shapes, path, code) {
    if (checked.has(value)) return value
    const shapes: Record<string, Shapes[string]> = {}
    for (const kind of Object.keys(value).sort()) {
      if (!/^[A-FH-Z]$/.test(kind)) {
        const message = `${path} has a shape named ${describe(kind)}; use one capital letter, but not G, which is garbage.`
        throw new BlocksError(code, message, { field: fieldOf(path) })
      }
      shapes[kind] = readPictures(value[kind], `${path}.${kind}`, code)
    }
    checked.add(shapes)
    return Object.freeze(shapes)
  },
}
