import {
  controlWords,
  playWords,
  screenWords,
  sessionWords,
  spokenWords,
  viewerWords,
  type Labels,
} from '../words/english/index'

/** English, the default: the list to translate from. */
export const en: Labels = {
  ...playWords,
  ...spokenWords,
  ...screenWords,
  ...viewerWords,
  ...sessionWords,
  ...controlWords,
}
