import { controlWords, figureWords, playWords, screenWords, trainingWords } from '../../words/english/index'
import { useWords, type Words } from '../../words/words'

const shared = /* @__PURE__ */ Object.assign({}, playWords, screenWords, controlWords)
const english = /* @__PURE__ */ Object.assign({}, shared, figureWords, trainingWords)

export type TrainingWords = Words<keyof typeof english>

export const useTrainingWords = (): TrainingWords => useWords(english)
