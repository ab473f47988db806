import type { Game } from '@blocks/core'
import { createSolver, parsePuzzle, type Puzzle, type Solution, type SolveOptions } from '@blocks/core/puzzle'
import { useEffect, useMemo, useState } from 'react'
import { useSteady } from '../../hooks'
import type { Stop } from '../../base/signal'

/** Short enough that a key which comes meanwhile is still answered in its frame. */
const SLICE_MS = 4
const NODES_A_STEP = 200

/** Solves in tasks of a few milliseconds, from where the game stands when the first of them begins. */
export function solveInSlices(
  source: Puzzle | string | Game,
  options: SolveOptions,
  done: (solution: Solution) => void,
): Stop {
  let solver: ReturnType<typeof createSolver> | undefined
  function work() {
    const until = performance.now() + SLICE_MS
    solver ??= createSolver(source, options)
    let solution = solver.step(NODES_A_STEP)
    while (!solution && performance.now() < until) solution = solver.step(NODES_A_STEP)
    if (solution) done(solution)
    else timer = setTimeout(work)
  }
  let timer = setTimeout(work)
  return () => clearTimeout(timer)
}

/** Solves a puzzle without holding up the page. Undefined until there is an answer, and with no puzzle. */
export function useSolution(puzzle: Puzzle | string | undefined): Solution | undefined {
  const given = useSteady(puzzle)
  // Checked here, so that a bad puzzle throws where an error boundary can catch it.
  const checked = useMemo(() => (given === undefined ? undefined : parsePuzzle(given)), [given])
  const [found, setFound] = useState<{ of: Puzzle; solution: Solution }>()
  useEffect(() => checked && solveInSlices(checked, {}, (solution) => setFound({ of: checked, solution })), [checked])
  return found?.of === checked ? found?.solution : undefined
}
