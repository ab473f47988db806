import type { Plural } from './plural'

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
  previousFault: 'Previous fault',
  nextFault: 'Next fault',
  faultyPieces: { one: '{count} piece with faults', other: '{count} pieces with faults' } as Plural,
}
