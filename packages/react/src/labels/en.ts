import { botWords } from '../features/bot/words/en'
import { diagramWords } from '../features/diagram/words/en'
import { effectWords } from '../features/effects/words/en'
import { boardWords } from '../features/leaderboard/words/en'
import { onlineWords } from '../features/online/words/en'
import { puzzleWords } from '../features/puzzle/words/en'
import { shareWords } from '../features/share/words/en'
import { trainingWords } from '../features/training/words/en'
import { matchWords } from '../match/words/en'
import { replayWords } from '../replay/words/en'
import { sharedWords } from '../words/en'

/** English, the default: the list to translate from. */
export const en = {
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
