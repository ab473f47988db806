import { botWords } from '../features/bot/words/es'
import { diagramWords } from '../features/diagram/words/es'
import { effectWords } from '../features/effects/words/es'
import { boardWords } from '../features/leaderboard/words/es'
import { onlineWords } from '../features/online/words/es'
import { puzzleWords } from '../features/puzzle/words/es'
import { shareWords } from '../features/share/words/es'
import { trainingWords } from '../features/training/words/es'
import { matchWords } from '../match/words/es'
import { replayWords } from '../replay/words/es'
import { sharedWords } from '../words/es'
import type { en } from './en'

/** Spanish. Model-translated: no native speaker has checked it. */
export const es: typeof en = {
  ...sharedWords,
  ...botWords,
  ...diagramWords,
  ...effectWords,
  ...boardWords,
  ...onlineWords,
  ...puzzleWords,
  ...shareWords,
  ...trainingWords,
  ...matchWords,
  ...replayWords,
}
