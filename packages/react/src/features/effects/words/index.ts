import { useWords, type Words } from '../../../base/words'
import { screenWords } from '../../../words'
import { effectWords } from './en'

const english = /* @__PURE__ */ Object.assign({}, screenWords, effectWords)

export type EffectWords = Words<keyof typeof english>

export const useEffectWords = (): EffectWords => useWords(english)
