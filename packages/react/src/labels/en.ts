import { playWords, screenWords, spokenWords, viewerWords, type Labels } from '../english'

/** English, the default: the list to translate from. */
export const en: Labels = { ...playWords, ...spokenWords, ...screenWords, ...viewerWords }
