/** A game that plays a board's replays needs these, and none of a viewer's. */
export const transportWords = {
  timeline: 'Timeline',
  previousPiece: 'Previous piece',
  nextPiece: 'Next piece',
}
