import { allMatchWords } from '../../match/words'
import { onlineWords } from '../../words/english/online'
import { useWords, type Words } from '../../words/words'

export const allOnlineWords = /* @__PURE__ */ Object.assign({}, allMatchWords, onlineWords)

export type OnlineWords = Words<keyof typeof allOnlineWords>

export const useOnlineWords = (): OnlineWords => useWords(allOnlineWords)
