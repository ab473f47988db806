import { encodePuzzle, type Puzzle } from '@blocks/core/puzzle'
import { useSolution } from '@blocks/react'
import { fill, useLanguage, useWords } from '../../words/context'
import type { FaultInText } from './fault'
import { describeFaultInText, words } from './words'

/** What a draft still lacks, or whether its puzzle can be solved. */
export function Verdict({ puzzle, fault }: { puzzle?: Puzzle; fault?: FaultInText }) {
  const say = useWords(words)
  const language = useLanguage()
  // Its words do not change the answer, so typing them starts no new search.
  const solution = useSolution(puzzle && encodePuzzle({ ...puzzle, title: '', text: '' }))
  const verdict = fault ? 'unfinished' : (solution?.status ?? 'checking')
  return (
    <p className="verdict" role="status" data-verdict={verdict}>
      {fault
        ? describeFaultInText(fault, language)
        : fill(say[solution?.status ?? 'checking'], { count: solution?.placements.length ?? 0 })}
    </p>
  )
}
