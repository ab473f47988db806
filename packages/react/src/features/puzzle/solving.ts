import type { Game } from '@blocks/core'
import { parsePuzzle, type Puzzle, type Solution, type SolveOptions } from '@blocks/core/puzzle'
import { useEffect, useMemo, useState } from 'react'
import { useSteady } from '../../hooks'
import type { Stop } from '../../base/signal'
import { createChunk } from '../../base/chunk'
import { workInSlices } from '../../base/slices'

const NODES_A_STEP = 200

export const solver = /* @__PURE__ */ createChunk(() => import('./solver'))

/** Solves in tasks of a few milliseconds, from where the game stands when the first of them begins. */
export const solveInSlices = (
  source: Puzzle | string | Game,
  options: SolveOptions,
  done: (solution: Solution) => void,
): Stop =>
  solver.run(({ createSolver }) => {
    let search: ReturnType<typeof createSolver> | undefined
    let solution: Solution | undefined
    function step() {
      search ??= createSolver(source, options)
      solution = search.step(NODES_A_STEP) ?? undefined
      return !solution
    }
    return workInSlices(step, () => done(solution!))
  })

/** Solves a puzzle without holding up the page. Undefined until there is an answer, and with no puzzle. */
export function useSolution(puzzle: Puzzle | string | undefined): Solution | undefined {
  const given = useSteady(puzzle)
  // Checked here, so that a bad puzzle throws where an error boundary can catch it.
  const checked = useMemo(() => (given === undefined ? undefined : parsePuzzle(given)), [given])
  const [found, setFound] = useState<{ of: Puzzle; solution: Solution }>()
  useEffect(() => checked && solveInSlices(checked, {}, (solution) => setFound({ of: checked, solution })), [checked])
  return found?.of === checked ? found?.solution : undefined
}
