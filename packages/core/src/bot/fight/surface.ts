import { clamp } from '../../bits'
import { heightAt, heightOf, Size } from './node'
import { Table } from './tables'

/** The worth of the stack's skyline and of its well. */
export function judgeSurface(
  weights: Int32Array,
  columns: Int32Array,
  heights: Int32Array,
  roofed: number,
  untilI: number,
): number {
  let worth = 0
  let before = heights[0]!
  let cells = before
  let parity = before & 1
  let cliffs = 0
  let everyHeight = 1 << before
  // The last two steps, each from 0 to 6.
  let second = 0
  let third = 0
  for (let x = 1; x < Size.Width; x++) {
    const height = heights[x]!
    const step = clamp(height - before, -3, 3)
    cliffs += Math.abs(height - before - step)
    cells += height
    everyHeight |= 1 << height
    // Neighbours that both have odd heights cancel out.
    parity = (height & 1) - parity
    before = height
    const first = second
    second = third
    third = step + 3
    if (x === 2) worth += weights[Table.Edge + second * 7 + third]!
    else if (x > 2) worth += weights[Table.Steps + first * 49 + second * 7 + third]!
  }
  worth +=
    weights[Table.Edge + (6 - third) * 7 + (6 - second)]! +
    weights[Table.Cells]! * cells +
    weights[Table.Parity + Math.min(4, Math.abs(parity))]!
  if (!roofed && everyHeight < 1 << 5) worth += weights[Table.NearlyEmpty + (cells >> 1)]!

  const floor = heightOf(everyHeight & -everyHeight) - 1
  let well = 0
  while (heights[well] !== floor) well++
  return worth + judgeWell(weights, columns, heights, well, cliffs, untilI)
}

function judgeWell(
  weights: Int32Array,
  columns: Int32Array,
  heights: Int32Array,
  well: number,
  cliffs: number,
  untilI: number,
): number {
  const floor = heights[well]!
  let fullBeside = -1
  for (let x = 0; x < Size.Width; x++) fullBeside &= x === well ? -1 : columns[x]!
  const lacking = ~(fullBeside >> floor)
  const ready = heightOf(lacking & -lacking) - 1
  const fromWall = Math.min(well, Size.Width - 1 - well)
  const left = well > 0 ? heights[well - 1]! : floor
  const right = well < Size.Width - 1 ? heights[well + 1]! : floor
  const wellCliffs = Math.max(0, left - floor - 3) + Math.max(0, right - floor - 3)
  const worth =
    weights[Table.Well + fromWall * 6 + Math.min(ready, 5)]! +
    weights[Table.WellWait + Math.min(ready, 4) * 4 + Math.min(3, (untilI + 1) >> 1)]! +
    weights[Table.WellCliffs]! * wellCliffs +
    weights[Table.Cliffs]! * (cliffs - wellCliffs)
  if (!fromWall) return worth

  const toLowRim = left <= right ? -1 : 1
  const low = Math.min(left, right)
  const high = Math.max(left, right)
  const pastLow = clamp(heightAt(heights, well + 2 * toLowRim) - low, -1, 3) + 1
  const pastHigh = clamp(heightAt(heights, well - 2 * toLowRim) - high, -1, 3) + 1
  return worth + weights[Table.Rims + Math.min(3, high - low) * 25 + pastLow * 5 + pastHigh]!
}
