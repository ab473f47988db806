// In groups, so that a page carries only the words of the parts that it uses.
import { dialogWords } from './dialogs'
import { endingWords } from './ending'
import { partWords } from './parts'
import { playWords } from './play'
import { runWords } from './runs'
import { spokenWords } from './spoken'

export const sharedWords = { ...playWords, ...partWords, ...spokenWords, ...dialogWords, ...endingWords, ...runWords }
