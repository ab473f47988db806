import { useWords, type Words } from '../../../base/words'
import { allMatchWords } from '../../../match/words'
import { onlineWords } from './en'

export const allOnlineWords = /* @__PURE__ */ Object.assign({}, allMatchWords, onlineWords)

export type OnlineWords = Words<keyof typeof allOnlineWords>

export const useOnlineWords = (): OnlineWords => useWords(allOnlineWords)
