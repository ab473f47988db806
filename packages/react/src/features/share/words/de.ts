import type { shareWords as english } from './en'

export const shareWords: typeof english = {
  picture: 'Bild',
  pictureOfResult: 'Das Ergebnis',
  savePng: 'PNG speichern',
  saveGif: 'GIF speichern',
  gifFrom: 'Von',
  gifTo: 'Bis',
  gifMaking: 'Das GIF entsteht',
  gifCancel: 'Abbrechen',
  gifTooLong: 'Ein GIF fasst bis zu {minutes} Minuten. Wähle einen kürzeren Abschnitt.',
  pictureSaved: 'Gespeichert als {name}',
  pictureFailed: 'Das Bild ließ sich nicht erstellen. Versuche es erneut.',
}
