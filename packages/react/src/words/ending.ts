import { useWords } from '../base/words'
import { screenWords } from '.'
import { endingWords } from './en/ending'

const english = /* @__PURE__ */ Object.assign({}, screenWords, endingWords)

export const useEndingWords = () => useWords(english)
