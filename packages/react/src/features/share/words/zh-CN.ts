import type { shareWords as english } from './en'

export const shareWords: typeof english = {
  picture: '图片',
  pictureOfResult: '结果',
  savePng: '保存PNG',
  saveGif: '保存GIF',
  gifFrom: '从',
  gifTo: '到',
  gifMaking: '正在生成GIF',
  gifCancel: '取消',
  gifTooLong: 'GIF最长{minutes}分钟。请选择更短的片段。',
  pictureSaved: '已保存为{name}',
  pictureFailed: '无法生成图片。请重试。',
}
