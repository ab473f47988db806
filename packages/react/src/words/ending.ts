import { useWords, type Words } from '../base/words'
import { screenWords } from '.'
import { endingWords } from './en/ending'

const english = /* @__PURE__ */ Object.assign({}, screenWords, endingWords)

export type EndingWords = Words<keyof typeof english>

export const useEndingWords = (): EndingWords => useWords(english)
