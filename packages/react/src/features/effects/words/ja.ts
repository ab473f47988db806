import type { effectWords as english } from './en'

export const effectWords: typeof english = {
  clear1: 'シングル',
  clear2: 'ダブル！',
  clear3: 'トリプル！',
  clear4: 'TETRIS!',
  clear5: 'PENTRIS!',
  clearMany: '{count} ライン！',
  backToBack: 'BACK-TO-BACK',
  combo: 'コンボ ×{count}',
  chain: '連鎖 ×{count}',
  recordPassed: 'ベスト更新！',
  knockOut: 'K.O.',
  hurdle: 'ハードル',
}
