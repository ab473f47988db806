import {
  boardWords,
  controlWords,
  figureWords,
  playWords,
  screenWords,
  sessionWords,
  spokenWords,
  trainingWords,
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
  ...figureWords,
  ...trainingWords,
  ...boardWords,
}
