import type { replayWords as english } from './en'

export const replayWords: typeof english = {
  timeline: 'Línea de tiempo',
  previousPiece: 'Pieza anterior',
  nextPiece: 'Pieza siguiente',
  replay: 'Repetición',
  playOn: 'Jugar desde aquí',
  backToReplay: 'Volver a la repetición',
  replayDamaged: 'Esta repetición está cortada o alterada. Vuelve a copiarla entera.',
  replayNewer: 'Esta repetición es de una versión más reciente de Blocks.',
  replayTooLong: 'Esta repetición es demasiado larga para abrirla.',
  modeHandheld: 'Portátil',
  modePractice: 'Práctica',
  modeRush: 'Rush',
  modeMarathon: 'Maratón',
  modeSprint: 'Sprint',
  modeUltra: 'Ultra',
  modeZen: 'Zen',
  modeDig: 'Excavar',
  modeCustom: 'Partida propia',
  replayOther: 'Esto es otro tipo de enlace o código, no una repetición.',
}
