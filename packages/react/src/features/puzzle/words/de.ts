import type { puzzleWords as english } from './en'

export const puzzleWords: typeof english = {
  goal: 'Ziel',
  goalLines: { one: 'Räume {count} Reihe ab', other: 'Räume {count} Reihen ab' },
  goalClear: { one: 'Räume eine einzelne Reihe ab', other: 'Räume {count} Reihen auf einmal ab' },
  goalNoSpin: { one: 'Eine einzelne Reihe ohne Spin', other: '{count} Reihen auf einmal ohne Spin' },
  goalFullSpin: { one: '{count} Reihe mit einem T-Spin', other: '{count} Reihen mit einem T-Spin' },
  goalMiniSpin: { one: '{count} Reihe mit einem Mini-Spin', other: '{count} Reihen mit einem Mini-Spin' },
  goalTimes: '{goal}, {count}-mal',
  goalCombo: 'Schaffe eine {count}er-Kombo',
  goalPerfect: 'Räume alles ab',
  goalDig: 'Räume allen Müll ab',
  goalRowsLeft: { one: 'noch {count} Reihe', other: 'noch {count} Reihen' },
  goalSoFar: '{done} von {all}',
  goalDone: 'erledigt',
  solved: 'Gelöst!',
  notSolved: 'Nicht gelöst',
  outOfPieces: 'Keine Steine mehr',
  outOfReach: 'Das Ziel ist nicht mehr erreichbar',
  hintSearching: 'Suche …',
  hintUnknown: 'Kein Tipp gefunden',
}
