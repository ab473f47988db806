import type { effectWords as english } from './en'

export const effectWords: typeof english = {
  clear1: '单消',
  clear2: '双消！',
  clear3: '三消！',
  clear4: 'TETRIS!',
  clear5: 'PENTRIS!',
  clearMany: '{count} 行！',
  backToBack: '背靠背',
  combo: '连击 ×{count}',
  chain: '连锁 ×{count}',
  recordPassed: '新纪录！',
  knockOut: '击倒',
  hurdle: '隔行消除',
}
