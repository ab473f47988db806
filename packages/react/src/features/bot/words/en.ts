/** The bot’s games and advice. */
export const botWords = {
  watch: 'Watch the bot',
  stopWatching: 'Stop the bot',
  botChoice: 'Show the bot’s choice',
}
