import { source } from './source.mjs'

const { Table } = source

/** The weights that tuning starts from, by common sense: a low, even stack with no holes, and a T-slot if there is one. */
export function startingWeights() {
  const weights = new Float64Array(Table.End)
  const fill = (table, length, weightOf) => {
    for (let index = 0; index < length; index++) weights[table + index] = weightOf(index)
  }
  const steps = (...digits) => digits.reduce((sum, digit) => sum + Math.abs(digit - 3), 0)
  const tall = (height) => -8 * Math.max(0, height - 7) ** 2 - 60 * Math.max(0, height - 13) ** 2
  weights[Table.Cells] = 150
  weights[Table.Holes] = -400
  weights[Table.HoleRows] = -600
  weights[Table.Cover] = -100
  weights[Table.Cliffs] = -200
  weights[Table.BackToBack] = 800
  fill(Table.Top, 23, tall)
  fill(Table.Middle, 23, tall)
  fill(Table.Combo, 10, (combo) => 20 * combo ** 2)
  fill(Table.Spare, 8, (piece) => [500, 0, 0, 0, 0, 1500, 0, 0][piece])
  fill(Table.Edge, 49, (index) => -40 * steps(Math.floor(index / 7)))
  fill(Table.Steps, 343, (index) => -30 * steps(Math.floor(index / 49), Math.floor(index / 7) % 7, index % 7))
  fill(Table.Shut, 6, () => -600)
  fill(Table.Unfinished, 20, (index) => 1200 - 100 * (index % 10))
  fill(Table.Ready, 21, (index) => (index < 14 ? 4000 : 5500))
  fill(Table.ReadyNext, 3, () => 3500)
  return weights
}

/** The weight that stands for this one: the same for a stack and for its mirror image. */
export function canonical(index) {
  const at = index - Table.Steps
  if (at < 0 || index >= Table.Shut) return index
  const [first, second, third] = [Math.floor(at / 49), Math.floor(at / 7) % 7, at % 7]
  return Table.Steps + Math.min(at, (6 - third) * 49 + (6 - second) * 7 + (6 - first))
}
