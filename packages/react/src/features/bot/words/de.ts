import type { botWords as english } from './en'

export const botWords: typeof english = {
  watch: 'Dem Bot zusehen',
  stopWatching: 'Bot anhalten',
  botChoice: 'Zug des Bots zeigen',
}
