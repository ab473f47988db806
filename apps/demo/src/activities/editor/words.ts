import { fill } from '../../words/context'
import type { Language } from '../../words/languages'
import { translated } from '../../words/translated'
import type { FaultInText } from './fault'
import { de } from './languages/de'
import { en, type EditorWords } from './languages/en'
import { es } from './languages/es'
import { ja } from './languages/ja'
import { zhCN } from './languages/zh-CN'

export type { EditorWords }

export const words = translated({ en, 'zh-CN': zhCN, ja, es, de })

export const nameOfCell = (letter: string, say: EditorWords) => ({ '.': say.empty, G: say.garbage })[letter] ?? letter

export const describeFaultInText = ({ word, values }: FaultInText, language: Language) =>
  fill({ ...language.words, ...words(language) }[word], values)
