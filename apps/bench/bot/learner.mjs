const worthOf = ({ features: f }) =>
  f.erodedCells - f.landingHeight - f.rowTransitions - f.columnTransitions - 4 * f.holes - f.wells

export function greedy(moves) {
  let best = 0
  for (let index = 1; index < moves.length; index++) if (worthOf(moves[index]) > worthOf(moves[best])) best = index
  return best
}

/** As a learner plays at first, on tall stacks full of holes. */
export const aimless = (moves, step) => (step * 7919) % moves.length

/** Plays an environment, and gives how many moves it listed. */
export function playSteps(env, choose, steps) {
  let listed = 0
  for (let step = 0; step < steps; step++) {
    const moves = env.moves()
    listed += moves.length
    if (env.step(choose(moves, step)).over) env.reset(step)
  }
  return listed
}
