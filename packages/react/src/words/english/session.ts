/** The cards over the well. */
export const sessionWords = {
  storageUnsaved: 'This game is not being saved.',
  continueSaved: 'Continue your saved game',
  changeSetUp: 'Set up',
  retry: 'Retry',
  restartAsk: 'Restart again to give up this game.',
}

/** Controls, and what they say. */
export const controlWords = {
  rotate180: 'Half turn',
  redo: 'Redo',
  askFigures: 'Say the figures',
  figuresKey: '{sayFigures} for the score and the time.',
  sayRedone: 'Redone.',
  sayToFloor: 'Soft drop to the floor',
  keyControl: 'Ctrl',
  keyOnLeft: 'Left {key}',
  keyOnRight: 'Right {key}',
  escapeCancels: 'So does Esc.',
  attack: 'Attack',
  attackPerMinute: 'Attack/min',
  attackPerPiece: 'Attack/piece',
  ruleGarbage:
    'Clearing two rows or more sends garbage to an opponent, and first cancels what is coming to you. The last one playing wins.',
  earlierRuns: 'Earlier runs',
}
