import { botWords } from '../features/bot/words/de'
import { diagramWords } from '../features/diagram/words/de'
import { effectWords } from '../features/effects/words/de'
import { boardWords } from '../features/leaderboard/words/de'
import { onlineWords } from '../features/online/words/de'
import { puzzleWords } from '../features/puzzle/words/de'
import { shareWords } from '../features/share/words/de'
import { trainingWords } from '../features/training/words/de'
import { matchWords } from '../match/words/de'
import { replayWords } from '../replay/words/de'
import { sharedWords } from '../words/de'
import type { en } from './en'

/** German. Model-translated: no native speaker has checked it. */
export const de: typeof en = {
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
