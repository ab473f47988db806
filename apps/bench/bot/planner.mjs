// The planner by itself, as an opponent. Under `attack` the package plays the fighter, so this bundles the source.
import { importBundled } from '../import-bundled.mjs'

const { LEVELS, pilotFor, placementOf, plan, stateOf, viewOf } = await importBundled(
  ...['bot/driver', 'bot/levels', 'bot/placement', 'bot/plan', 'bot/view', 'game/game'].map(
    (file) => `../../packages/core/src/${file}`,
  ),
)

function searchByPlanner(state) {
  const start = viewOf(state)
  const slices = plan(start)
  let slice = slices.next()
  while (!slice.done) slice = slices.next()
  return { start, nodes: 0, think: () => false, result: () => slice.value }
}

export function suggestByPlanner(game) {
  const { start, result } = searchByPlanner(stateOf(game))
  return placementOf(start, result()[0])
}

/** It has the pace and the hands of level 10. */
export const plannerDriver = { sit: (seat) => pilotFor(seat, LEVELS.at(-1), searchByPlanner) }
