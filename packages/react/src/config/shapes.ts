import { shapesOf, type Rules } from '@blocks/core'

/** The empty rows of a shape's square above its cells, as it enters. A turn can fill them. */
const rowsAbove = (picture: string | readonly string[]) =>
  [picture]
    .flat()[0]!
    .split('/')
    .findIndex((row) => row.includes('X'))

/** The rows shown above the top: enough to see a piece that enters, and is turned there. */
export const headroomOf = (rules: Rules) =>
  Math.max(
    1,
    ...shapesOf(rules).map(({ picture, height }) => rowsAbove(picture) + (rules.entry === 'above' ? height : 0)),
  )

/** The cells of a preview's slot, which every shape fits in. It is never less than three by two, or cells would be huge. */
export function slotOf(pieces: Rules['pieces']) {
  const shapes = shapesOf({ pieces })
  return {
    across: Math.max(3, ...shapes.map(({ width }) => width)),
    up: Math.max(2, ...shapes.map(({ height }) => height)),
  }
}
