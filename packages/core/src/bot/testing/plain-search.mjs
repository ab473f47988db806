const STEPS = ['left', 'right', 'softDrop', 'rotateCw', 'rotateCcw', 'rotate180']
const SPINS = ['none', 'mini', 'full']

export const textOf = (cells) => cells.map(({ x, y }) => `${x},${y}`).join(' ')

/** The `lock` event of a hard drop in a copy of the game. */
function lockOf(game) {
  const trial = game.clone()
  let lock
  trial.on((event) => {
    if (event.type === 'lock') lock ??= event
  })
  trial.act('hardDrop')
  return lock
}

/**
 * What `placements` should find, by a breadth-first search that knows only `clone` and `act`: for each set of cells,
 * the best spin and the fewest actions that reach it. The game must allow a hard drop at once.
 */
export function plainSearch(game) {
  const found = new Map()
  const seen = new Set()
  const queue = []

  function visit(trial, steps, mayHaveSpun) {
    const { kind, rotation, cells } = trial.snapshot().active
    // Only a lock tells whether a turn was a spin.
    const { spins, allSpins } = trial.rules
    const spun = mayHaveSpun && spins && (kind === 'T' || allSpins) ? lockOf(trial) : null
    const key = `${rotation} ${textOf(cells)} ${spun?.spin ?? 'none'}`
    if (seen.has(key)) return
    seen.add(key)
    queue.push({ trial, steps })
    const lock = spun ?? lockOf(trial)
    const place = textOf(lock.cells)
    const known = found.get(place)
    if (known && SPINS.indexOf(known.spin) >= SPINS.indexOf(lock.spin)) return
    found.set(place, { spin: lock.spin, steps: steps + 1 })
  }

  visit(game, 0, true)
  for (const { trial, steps } of queue) {
    for (const action of STEPS) {
      const next = trial.clone()
      if (next.act(action)) visit(next, steps + 1, action.startsWith('rotate'))
    }
  }
  return found
}
