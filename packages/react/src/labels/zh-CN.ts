import { botWords } from '../features/bot/words/zh-CN'
import { diagramWords } from '../features/diagram/words/zh-CN'
import { effectWords } from '../features/effects/words/zh-CN'
import { boardWords } from '../features/leaderboard/words/zh-CN'
import { onlineWords } from '../features/online/words/zh-CN'
import { puzzleWords } from '../features/puzzle/words/zh-CN'
import { shareWords } from '../features/share/words/zh-CN'
import { trainingWords } from '../features/training/words/zh-CN'
import { matchWords } from '../match/words/zh-CN'
import { replayWords } from '../replay/words/zh-CN'
import { sharedWords } from '../words/zh-CN'
import type { en } from './en'

/** Simplified Chinese. Model-translated: no native speaker has checked it. */
export const zhCN: typeof en = {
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
