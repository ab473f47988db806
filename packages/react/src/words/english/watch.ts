/** What a replay is called, and more of the viewer's words. */
export const watchWords = {
  modeHandheld: 'Handheld',
  modePractice: 'Practice',
  modeRush: 'Rush',
  modeMarathon: 'Marathon',
  modeSprint: 'Sprint',
  modeUltra: 'Ultra',
  modeZen: 'Zen',
  modeDig: 'Dig',
  modeCustom: 'Custom game',
  botChoice: 'Show the bot’s choice',
  replayOther: 'This is another kind of link or code, and not a replay.',
}
