import type { replayWords as english } from './en'

export const replayWords: typeof english = {
  timeline: 'タイムライン',
  previousPiece: '前のピース',
  nextPiece: '次のピース',
  replay: 'リプレイ',
  playOn: 'ここからプレイ',
  backToReplay: 'リプレイに戻る',
  replayDamaged: 'このリプレイは途中で切れているか、変更されています。全体をコピーし直してください。',
  replayNewer: 'このリプレイは新しいバージョンの Blocks で作られています。',
  replayTooLong: 'このリプレイは長すぎて開けません。',
  modeHandheld: 'ハンドヘルド',
  modePractice: '練習',
  modeRush: 'ラッシュ',
  modeMarathon: 'マラソン',
  modeSprint: 'スプリント',
  modeUltra: 'ウルトラ',
  modeZen: '禅',
  modeDig: '掘り',
  modeCustom: 'カスタム',
  replayOther: 'これはリプレイではなく、別の種類のリンクかコードです。',
}
