import type { replayWords as english } from './en'

export const replayWords: typeof english = {
  timeline: 'Zeitleiste',
  previousPiece: 'Voriger Stein',
  nextPiece: 'Nächster Stein',
  replay: 'Replay',
  playOn: 'Ab hier spielen',
  backToReplay: 'Zurück zum Replay',
  replayDamaged: 'Dieses Replay ist abgeschnitten oder verändert. Kopiere es noch einmal ganz.',
  replayNewer: 'Dieses Replay stammt aus einer neueren Version von Blocks.',
  replayTooLong: 'Dieses Replay ist zu lang zum Öffnen.',
  modeHandheld: 'Handheld',
  modePractice: 'Training',
  modeRush: 'Rush',
  modeMarathon: 'Marathon',
  modeSprint: 'Sprint',
  modeUltra: 'Ultra',
  modeZen: 'Zen',
  modeDig: 'Graben',
  modeCustom: 'Eigenes Spiel',
  replayOther: 'Das ist eine andere Art von Link oder Code, keine Wiederholung.',
}
