import { useWords, type Words } from '../base/words'
import { partWords } from './en/parts'
import { playWords } from './en/play'
import { spokenWords } from './en/spoken'

export const screenWords = /* @__PURE__ */ Object.assign({}, playWords, partWords, spokenWords)

export type ScreenWords = Words<keyof typeof screenWords>

export const useScreenWords = (): ScreenWords => useWords(screenWords)
