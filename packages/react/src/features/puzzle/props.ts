import { parsePuzzle, setupOfPuzzle, type Puzzle } from '@blocks/core/puzzle'
import { useMemo } from 'react'
import type { SetupProps } from '../../config/setup'
import { useSteady } from '../../hooks'
import type { PuzzleWording } from './goal'

/** The provider's props that play a puzzle, in place of any that name another game; and what the puzzle says. */
export function usePuzzleProps(puzzle?: Puzzle | string | null): { setup?: SetupProps; wording?: PuzzleWording } {
  const given = useSteady(puzzle)
  return useMemo(() => {
    if (!given) return {}
    const wording = parsePuzzle(given)
    return { setup: { ...setupOfPuzzle(wording), mode: undefined, options: undefined }, wording }
  }, [given])
}
