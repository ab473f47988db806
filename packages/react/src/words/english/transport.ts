/** The timeline and the buttons of a replay. */
export const transportWords = {
  timeline: 'Timeline',
  previousPiece: 'Previous piece',
  nextPiece: 'Next piece',
}
