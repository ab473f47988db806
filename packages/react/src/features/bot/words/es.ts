import type { botWords as english } from './en'

export const botWords: typeof english = {
  watch: 'Ver al bot',
  stopWatching: 'Detener al bot',
  botChoice: 'Mostrar la jugada del bot',
}
