import { useWords, type Words } from '../base/words'
import { screenWords } from '.'
import { runWords } from './en/runs'

const english = /* @__PURE__ */ Object.assign({}, screenWords, runWords)

export type RunWords = Words<keyof typeof english>

export const useRunWords = (): RunWords => useWords(english)
