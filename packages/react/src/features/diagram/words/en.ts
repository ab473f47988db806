/** Diagrams, and lessons of several pages. */
export const diagramWords = {
  diagram: 'Diagram, {width} wide and {height} tall',
  diagramRow: 'Row {row}: {cells}',
  diagramEmpty: '{count} empty',
  diagramGarbage: '{count} garbage',
  diagramCells: '{count} {kind}',
  diagramOutline: '{cells} outlined',
  diagramPiece: 'The piece is {kind}',
  diagramFault: 'This diagram cannot be drawn.',
  lesson: 'Lesson',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  pageOf: 'Page {page} of {count}',
  playPosition: 'Play from here',
  backToDiagram: 'Back to the diagram',
}
