import { useWords, type Words } from '../../../base/words'
import { screenWords } from '../../../words'
import { trainingWords } from './en'

const english = /* @__PURE__ */ Object.assign({}, screenWords, trainingWords)

export type TrainingWords = Words<keyof typeof english>

export const useTrainingWords = (): TrainingWords => useWords(english)
