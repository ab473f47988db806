import type { diagramWords as english } from './en'

export const diagramWords: typeof english = {
  diagram: '図：幅{width}、高さ{height}',
  diagramRow: '{row}段目：{cells}',
  diagramEmpty: '空き{count}',
  diagramGarbage: 'おじゃま{count}',
  diagramCells: '{kind}が{count}',
  diagramOutline: '{cells}（枠線）',
  diagramPiece: '置くピースは{kind}',
  diagramFault: 'この図は表示できません。',
  lesson: 'レッスン',
  previousPage: '前のページ',
  nextPage: '次のページ',
  pageOf: '{count}ページ中{page}ページ目',
  playPosition: 'ここからプレイ',
  backToDiagram: '図に戻る',
}
