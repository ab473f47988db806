import type { Plural } from '../../../base/words'

/** Goals, and the solver’s advice. */
export const puzzleWords = {
  goal: 'Goal',
  goalLines: { one: 'Clear {count} line', other: 'Clear {count} lines' } as Plural,
  goalClear: { one: 'Clear a single line', other: 'Clear {count} lines at once' } as Plural,
  goalNoSpin: { one: 'Clear a single line, no spin', other: 'Clear {count} lines at once, no spin' } as Plural,
  goalFullSpin: { one: 'Clear {count} line with a T-spin', other: 'Clear {count} lines with a T-spin' } as Plural,
  goalMiniSpin: { one: 'Clear {count} line with a mini spin', other: 'Clear {count} lines with a mini spin' } as Plural,
  goalTimes: '{goal}, {count} times',
  goalCombo: 'Make a combo of {count}',
  goalPerfect: 'Empty the well',
  goalDig: 'Clear all the garbage',
  goalRowsLeft: { one: '{count} row left', other: '{count} rows left' } as Plural,
  goalSoFar: '{done} of {all}',
  goalDone: 'done',
  solved: 'Solved!',
  notSolved: 'Not solved',
  outOfPieces: 'Out of pieces',
  outOfReach: 'The goal is out of reach',
  hintSearching: 'Looking…',
  hintUnknown: 'No hint was found',
}
