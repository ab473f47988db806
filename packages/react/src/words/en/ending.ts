/** A solo game's result. */
export const endingWords = {
  newBest: 'New best!',
  endBlockOut: 'No room for the next piece',
  endLockOut: 'The stack passed the top',
  sameSeed: 'Replay same seed',
  newRun: 'New run',
  changeLevel: 'Change level',
  pastBest: '{amount} better than your old best',
  shortOfBest: '{amount} short of your best',
  equalsBest: 'Same as your best',
  inSeconds: '{seconds} s',
}
