/** The English that a game shows before the rest of training is fetched. */
export const entryWords = {
  statistics: 'Statistics',
  keysPerPiece: 'Keys/piece',
  finesseFaults: 'Faults',
}
