import type { botWords as english } from './en'

export const botWords: typeof english = {
  watch: '观看机器人',
  stopWatching: '停止机器人',
  botChoice: '显示电脑的落点',
}
