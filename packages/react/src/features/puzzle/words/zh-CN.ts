import type { puzzleWords as english } from './en'

export const puzzleWords: typeof english = {
  goal: '目标',
  goalLines: { other: '消除 {count} 行' },
  goalClear: { other: '一次消除 {count} 行' },
  goalNoSpin: { other: '不用旋消，一次消除 {count} 行' },
  goalFullSpin: { other: '用 T 旋消除 {count} 行' },
  goalMiniSpin: { other: '用迷你旋消除 {count} 行' },
  goalTimes: '{goal}，共 {count} 次',
  goalCombo: '完成 {count} 连击',
  goalPerfect: '清空场地',
  goalDig: '清除所有垃圾块',
  goalRowsLeft: { other: '还剩 {count} 行' },
  goalSoFar: '已完成 {done}，共 {all}',
  goalDone: '已完成',
  solved: '解开了！',
  notSolved: '未解开',
  outOfPieces: '方块用完了',
  outOfReach: '目标已无法达成',
  hintSearching: '正在寻找…',
  hintUnknown: '没有找到提示',
}
