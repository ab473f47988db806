import { useWords, type Words } from '../../../base/words'
import { screenWords } from '../../../words'
import { puzzleWords } from './en'

export const english = /* @__PURE__ */ Object.assign({}, screenWords, puzzleWords)

export type PuzzleWords = Words<keyof typeof english>

export const usePuzzleWords = (): PuzzleWords => useWords(english)
