import type { diagramWords as english } from './en'

export const diagramWords: typeof english = {
  diagram: 'Diagramm, {width} breit und {height} hoch',
  diagramRow: 'Reihe {row}: {cells}',
  diagramEmpty: '{count} leer',
  diagramGarbage: '{count} Müll',
  diagramCells: '{count} {kind}',
  diagramOutline: '{cells} umrandet',
  diagramPiece: 'Der Stein ist {kind}',
  diagramFault: 'Dieses Diagramm lässt sich nicht zeichnen.',
  lesson: 'Lektion',
  previousPage: 'Vorige Seite',
  nextPage: 'Nächste Seite',
  pageOf: 'Seite {page} von {count}',
  playPosition: 'Ab hier spielen',
  backToDiagram: 'Zurück zum Diagramm',
}
