import type { Plural } from './plural'

/** What the figures, the result and the help say of training. */
export const figureWords = {
  keysPerPiece: 'Keys/piece',
  finesseFaults: 'Faults',
  ruleDig: {
    one: 'Clear {count} row of garbage to finish.',
    other: 'Clear {count} rows of garbage to finish.',
  } as Plural,
  statistics: 'Statistics',
}

/** Statistics, the history, the drill, and their settings. */
export const trainingWords = {
  holdCount: 'Holds',
  attackRows: 'Attack',
  faultsExplained: 'A fault is a move or turn more than the piece needed.',
  clearKinds: 'Clears',
  clearKind1: 'Single',
  clearKind2: 'Double',
  clearKind3: 'Triple',
  clearKindMany: '{count} lines',
  clearKindFull: 'T-spin {clear}',
  clearKindMini: 'Mini spin {clear}',
  clearKindPerfect: 'Perfect clear',
  splits: 'Splits',
  againstBest: 'Against best',

  history: 'History',
  historyEmpty: 'The games that you finish in this mode will show here.',
  historyChart: 'Chart',
  historyTrend: '{figure}, from {first} in the oldest game to {last} in the newest.',
  historyPlayed: 'Played',
  historyEarlier: 'Earlier',
  historyMore: 'Show all {count}',
  watchBest: 'Watch your {result}',
  bestReplayPosition: 'Time in the replay',
  bestReplayBroken: 'This replay cannot be opened.',

  drill: 'Finesse drill',
  ruleDrill: 'Place each piece with the fewest keys, or it comes back.',
  drillStreak: '{count} in a row',
  faultCount: { one: '{count} key too many. Fewest:', other: '{count} keys too many. Fewest:' } as Plural,
  toWall: '{key} to the wall',

  training: 'Training',
  showFinesse: 'Show keys and faults in play',
  startCountdown: 'Count down at the start',
  handlingNow: 'Handling',
  das: 'DAS',
  arr: 'ARR',
  dasCut: 'DAS cut',
  dasCutMs: 'No repeat after a turn or a new piece',
  inMilliseconds: '{name}, in milliseconds',
  millisecondsWanted: 'Type whole milliseconds from 0 to {max}.',
  keySet: 'Key set',
  keySetStandard: 'Standard',
  keySetArrows: 'Arrows, A for 180°',
  keySetWasd: 'WASD, arrows turn',
  keySetOwn: 'Your own',

  backup: 'Settings and records',
  backupSave: 'Save to a file',
  backupLoad: 'Load a file',
  backupLoaded: 'Loaded. The file’s settings now apply, and its records have joined yours.',
  backupUnstored: 'Loaded, but this browser is not saving it. Keep the file.',
  backupForeign: 'This is not a file of Blocks settings and records. Nothing was changed.',
  backupDamaged: 'This file was cut off or altered. Nothing was changed.',
  backupBadField: 'This file has a bad value in “{field}”. Nothing was changed.',
  backupNewer: 'This file is from a newer version of Blocks. Nothing was changed.',
  backupTooLarge: 'This file is over {megabytes} MB, too large to be from Blocks. Nothing was changed.',
  backupUnreadable: 'This file could not be read. Nothing was changed.',
}
