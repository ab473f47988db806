import { useWords, type Words } from '../../base/words'
import { screenWords } from '../../words'
import { replayWords } from './en'

export const allWords = /* @__PURE__ */ Object.assign({}, screenWords, replayWords)

export type ReplayWords = Words<keyof typeof allWords>

export const useReplayWords = (): ReplayWords => useWords(allWords)
