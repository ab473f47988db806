// In groups, so that a page carries only the words of the parts that it uses.
import { boardWords } from './boards'
import { finishWords, gestureWords } from './layout'
import type { matchWords } from './match'
import type { onlineWords } from './online'
import { playWords } from './play'
import { puzzleWords } from './puzzle'
import { screenWords } from './screens'
import { controlWords, sessionWords } from './session'
import { spokenWords } from './spoken'
import { figureWords, trainingWords } from './training'
import { transportWords } from './transport'
import { viewerWords } from './viewer'
import type { watchWords } from './watch'

export {
  boardWords,
  controlWords,
  figureWords,
  finishWords,
  gestureWords,
  playWords,
  puzzleWords,
  screenWords,
  sessionWords,
  spokenWords,
  trainingWords,
  transportWords,
  viewerWords,
}

/** A host may hold a whole `Labels` value, so these five groups never gain a word. */
type RequiredLabels = typeof playWords &
  typeof spokenWords &
  typeof screenWords &
  typeof transportWords &
  typeof viewerWords

/** A new word goes in one of these groups, or in a new one. */
type OptionalLabels = typeof onlineWords &
  typeof matchWords &
  typeof watchWords &
  typeof sessionWords &
  typeof boardWords &
  typeof controlWords &
  typeof puzzleWords &
  typeof figureWords &
  typeof trainingWords &
  typeof gestureWords &
  typeof finishWords

export type AllLabels = RequiredLabels & OptionalLabels

/** Every word that is shown or spoken. `{name}` stands for a value. Later versions may add optional labels. */
export type Labels = RequiredLabels & Partial<OptionalLabels>
