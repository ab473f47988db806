import type { replayWords as english } from './en'

export const replayWords: typeof english = {
  timeline: '时间轴',
  previousPiece: '上一个方块',
  nextPiece: '下一个方块',
  replay: '回放',
  playOn: '从这里接着玩',
  backToReplay: '返回回放',
  replayDamaged: '此回放不完整或被改动过。请重新完整复制。',
  replayNewer: '此回放由更新版本的 Blocks 生成。',
  replayTooLong: '此回放太长，无法打开。',
  modeHandheld: '掌机',
  modePractice: '练习',
  modeRush: '闯关',
  modeMarathon: '马拉松',
  modeSprint: '竞速',
  modeUltra: '限时',
  modeZen: '禅',
  modeDig: '挖掘',
  modeCustom: '自定义',
  replayOther: '这是另一种链接或代码，不是回放。',
}
