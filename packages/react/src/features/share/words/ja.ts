import type { shareWords as english } from './en'

export const shareWords: typeof english = {
  picture: '画像',
  pictureOfResult: '結果',
  savePng: 'PNGを保存',
  saveGif: 'GIFを保存',
  gifFrom: '開始',
  gifTo: '終了',
  gifMaking: 'GIFを作成中',
  gifCancel: 'キャンセル',
  gifTooLong: 'GIFにできるのは{minutes}分までです。範囲を短くしてください。',
  pictureSaved: '{name}として保存しました',
  pictureFailed: '画像を作成できませんでした。もう一度お試しください。',
}
