import { useWords, type Words } from '../../../base/words'
import { screenWords } from '../../../words'
import { botWords } from './en'

const english = /* @__PURE__ */ Object.assign({}, screenWords, botWords)

type BotWords = Words<keyof typeof english>

export const useBotWords = (): BotWords => useWords(english)
