/** The sequences of 1 to 5 placements in an empty Sprint well. The C++ generator Cobra agrees on the last of each. */
export const SEQUENCES = {
  IOLJS: [17, 153, 5266, 188_374, 3_497_187],
  TIOLJ: [34, 600, 5578, 201_082, 7_451_934],
}

/** In how many ways the next `depth` pieces can be placed, without hold. */
export function countSequences(game, placements, depth) {
  const found = placements(game)
  if (depth === 1) return found.length
  let count = 0
  for (const { actions } of found) {
    const next = game.clone()
    for (const action of actions) next.act(action)
    count += countSequences(next, placements, depth - 1)
  }
  return count
}
