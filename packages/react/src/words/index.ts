import { useWords, type Words } from '../base/words'
import { botWords } from '../features/bot/words/en'
import { effectWords } from '../features/effects/words/en'
import { puzzleWords } from '../features/puzzle/words/en'
import { trainingWords } from '../features/training/words/en'
import { dialogWords } from './en/dialogs'
import { partWords } from './en/parts'
import { playWords } from './en/play'
import { spokenWords } from './en/spoken'

export const screenWords = /* @__PURE__ */ Object.assign({}, playWords, partWords, {
  ...spokenWords,
  ...dialogWords,
  ...botWords,
  ...effectWords,
  ...puzzleWords,
  ...trainingWords,
})

export type ScreenWords = Words<keyof typeof screenWords>

export const useScreenWords = (): ScreenWords => useWords(screenWords)
