import type { diagramWords as english } from './en'

export const diagramWords: typeof english = {
  diagram: '图示：宽{width}，高{height}',
  diagramRow: '第{row}行：{cells}',
  diagramEmpty: '{count}格空',
  diagramGarbage: '{count}格垃圾',
  diagramCells: '{count}格{kind}',
  diagramOutline: '{cells}（轮廓）',
  diagramPiece: '当前方块是{kind}',
  diagramFault: '无法绘制此图示。',
  lesson: '教程',
  previousPage: '上一页',
  nextPage: '下一页',
  pageOf: '第{page}页，共{count}页',
  playPosition: '从这里开始玩',
  backToDiagram: '返回图示',
}
