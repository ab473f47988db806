import { useWords, type Words } from '../../base/words'
import { allWords } from '../../replay/words'
import { matchWords } from './en'

export const allMatchWords = /* @__PURE__ */ Object.assign({}, allWords, matchWords)

export type MatchWords = Words<keyof typeof allMatchWords>

export const useMatchWords = (): MatchWords => useWords(allMatchWords)
