/** What a replay is called. */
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
  replayOther: 'This is another kind of link or code, and not a replay.',
}
