import {
  boardWords,
  controlWords,
  figureWords,
  playWords,
  puzzleWords,
  screenWords,
  sessionWords,
  spokenWords,
  trainingWords,
  transportWords,
  viewerWords,
  type AllLabels,
  type Labels,
} from '../words/english/index'
import { finishWords, gestureWords } from '../words/english/layout'
import { matchWords } from '../words/english/match'
import { onlineWords } from '../words/english/online'
import { watchWords } from '../words/english/watch'

/** English, the default: the list to translate from. */
export const en: Labels = {
  ...playWords,
  ...puzzleWords,
  ...matchWords,
  ...onlineWords,
  ...watchWords,
  ...spokenWords,
  ...screenWords,
  ...transportWords,
  ...viewerWords,
  ...sessionWords,
  ...controlWords,
  ...figureWords,
  ...trainingWords,
  ...boardWords,
  ...gestureWords,
  ...finishWords,
} satisfies AllLabels
