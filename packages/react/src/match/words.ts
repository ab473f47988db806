import { controlWords, playWords, screenWords, sessionWords, viewerWords } from '../words/english'
import { matchWords } from '../words/english/match'
import { watchWords } from '../words/english/watch'
import { useWords, type Words } from '../words/words'

export const allMatchWords = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ Object.assign({}, playWords, screenWords, viewerWords),
  controlWords,
  sessionWords,
  /* @__PURE__ */ Object.assign({}, watchWords, matchWords),
)

export type MatchWords = Words<keyof typeof allMatchWords>

export const useMatchWords = (): MatchWords => useWords(allMatchWords)
