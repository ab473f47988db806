import type { diagramWords as english } from './en'

export const diagramWords: typeof english = {
  diagram: 'Diagrama de {width} de ancho y {height} de alto',
  diagramRow: 'Fila {row}: {cells}',
  diagramEmpty: '{count} sin ocupar',
  diagramGarbage: '{count} de basura',
  diagramCells: '{count} de {kind}',
  diagramOutline: '{cells} en contorno',
  diagramPiece: 'La pieza es {kind}',
  diagramFault: 'No se puede dibujar este diagrama.',
  lesson: 'Lección',
  previousPage: 'Página anterior',
  nextPage: 'Página siguiente',
  pageOf: 'Página {page} de {count}',
  playPosition: 'Jugar desde aquí',
  backToDiagram: 'Volver al diagrama',
}
