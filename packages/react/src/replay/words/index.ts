import { screenWords } from '../../words'
import { replayWords } from './en'

export const allWords = /* @__PURE__ */ Object.assign({}, screenWords, replayWords)
