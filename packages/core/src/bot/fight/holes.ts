import { clamp, countBits } from '../../bits'
import { heightAt, heightOf, rowsBelow, Size } from './node'
import { Table } from './tables'

/** The entry for column x's highest hole, which is in row y. */
function roofEntry(column: number, heights: Int32Array, x: number, y: number): number {
  const left = heightAt(heights, x - 1)
  const right = heightAt(heights, x + 1)
  const drop = y - Math.min(left, right)
  if (drop < 0) return Table.Shut + Math.min(5, heights[x]! - y - 2)
  const gap = Math.min(2, y - heightOf(column & rowsBelow(y)))
  const beyond = clamp(heightAt(heights, left <= right ? x - 2 : x + 2) - y, -2, 2) + 2
  return Table.Overhang + gap * 20 + Math.min(3, drop) * 5 + beyond
}

/** The worth of the holes in the columns of the mask `roofed`. */
export function judgeHoles(weights: Int32Array, columns: Int32Array, heights: Int32Array, roofed: number): number {
  let worth = 0
  let holeRows = 0
  let count = 0
  let deeper = 0
  let cover = 0
  let narrow = 0
  let digging = 0
  for (let rest = roofed; rest; rest &= rest - 1) {
    const x = heightOf(rest & -rest) - 1
    const column = columns[x]!
    const holes = ~column & rowsBelow(heights[x]!)
    const underRoof = heightOf(holes)
    const roof = heights[x]! - underRoof
    if (underRoof > heightOf(holeRows)) digging = roof
    else if (underRoof === heightOf(holeRows)) digging = Math.max(digging, roof)
    holeRows |= holes
    count += countBits(holes)
    const runs = holes & ~(holes >> 1)
    if (runs & (runs - 1)) deeper += countBits(runs) - 1
    cover += Math.min(8, roof)
    narrow += countBits(holes & (x > 0 ? columns[x - 1]! : -1) & (x < Size.Width - 1 ? columns[x + 1]! : -1))
    worth += weights[roofEntry(column, heights, x, underRoof - 1)]!
  }
  return (
    worth +
    weights[Table.Holes]! * count +
    weights[Table.HoleRows]! * countBits(holeRows) +
    weights[Table.DeeperHoles]! * deeper +
    weights[Table.Cover]! * cover +
    weights[Table.Digging]! * digging +
    weights[Table.NarrowHoles]! * narrow
  )
}
