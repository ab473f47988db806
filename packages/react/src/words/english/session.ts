/** The cards over the well. */
export const sessionWords = {
  storageUnsaved: 'This game is not being saved.',
  continueSaved: 'Continue your saved game',
  changeSetUp: 'Set up',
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
  earlierRuns: 'Earlier runs',
}
