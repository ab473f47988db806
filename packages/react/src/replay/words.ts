import { playWords, screenWords, viewerWords } from '../words/english'
import { watchWords } from '../words/english/watch'

export const allWords = /* @__PURE__ */ Object.assign({}, playWords, screenWords, viewerWords, watchWords)
