import type { puzzleWords as english } from './en'

export const puzzleWords: typeof english = {
  goal: '目標',
  goalLines: { other: '{count} ライン消す' },
  goalClear: { other: '{count} ラインを一度に消す' },
  goalNoSpin: { other: 'スピンなしで {count} ラインを一度に消す' },
  goalFullSpin: { other: 'Tスピンで {count} ライン消す' },
  goalMiniSpin: { other: 'ミニスピンで {count} ライン消す' },
  goalTimes: '{goal}（{count} 回）',
  goalCombo: '{count} コンボをつなぐ',
  goalPerfect: 'すべて消す',
  goalDig: 'おじゃまをすべて消す',
  goalRowsLeft: { other: '残り {count} 段' },
  goalSoFar: '{all} のうち {done}',
  goalDone: '達成',
  solved: 'クリア！',
  notSolved: '失敗',
  outOfPieces: 'ピース切れ',
  outOfReach: 'もう目標には届きません',
  hintSearching: '探しています…',
  hintUnknown: 'ヒントは見つかりませんでした',
}
