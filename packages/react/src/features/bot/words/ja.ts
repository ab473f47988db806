import type { botWords as english } from './en'

export const botWords: typeof english = {
  watch: 'ボットを見る',
  stopWatching: 'ボットを止める',
  botChoice: 'ボットの手を表示',
}
