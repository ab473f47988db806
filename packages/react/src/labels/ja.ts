import { botWords } from '../features/bot/words/ja'
import { diagramWords } from '../features/diagram/words/ja'
import { effectWords } from '../features/effects/words/ja'
import { boardWords } from '../features/leaderboard/words/ja'
import { onlineWords } from '../features/online/words/ja'
import { puzzleWords } from '../features/puzzle/words/ja'
import { shareWords } from '../features/share/words/ja'
import { trainingWords } from '../features/training/words/ja'
import { matchWords } from '../match/words/ja'
import { replayWords } from '../replay/words/ja'
import { sharedWords } from '../words/ja'
import type { en } from './en'

/** Japanese. Model-translated: no native speaker has checked it. */
export const ja: typeof en = {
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
