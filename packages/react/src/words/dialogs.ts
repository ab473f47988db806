import { useWords } from '../base/words'
import { screenWords } from '.'
import { dialogWords } from './en/dialogs'

const english = /* @__PURE__ */ Object.assign({}, screenWords, dialogWords)

export const useDialogWords = () => useWords(english)
