import { transportWords } from './transport'

/** Replays, and their viewer. */
export const replayWords = /* @__PURE__ */ Object.assign({}, transportWords, {
  replay: 'Replay',
  playOn: 'Play on from here',
  backToReplay: 'Back to the replay',
  replayDamaged: 'This replay was cut off or altered. Copy all of it again.',
  replayNewer: 'This replay was made by a newer version of Blocks.',
  replayTooLong: 'This replay is too long to open.',
  modeHandheld: 'Handheld',
  modePractice: 'Practice',
  modeRush: 'Rush',
  modeMarathon: 'Marathon',
  modeSprint: 'Sprint',
  modeUltra: 'Ultra',
  modeZen: 'Zen',
  modeDig: 'Dig',
  modeClassic: 'Classic',
  modeSurvival: 'Survival',
  modeCustom: 'Custom game',
  replayOther: 'This is not a replay.',
})
