import type { shareWords as english } from './en'

export const shareWords: typeof english = {
  picture: 'Imagen',
  pictureOfResult: 'El resultado',
  savePng: 'Guardar PNG',
  saveGif: 'Guardar GIF',
  gifFrom: 'Desde',
  gifTo: 'Hasta',
  gifMaking: 'Creando el GIF',
  gifCancel: 'Cancelar',
  gifTooLong: 'Un GIF admite hasta {minutes} minutos. Elige un tramo más corto.',
  pictureSaved: 'Guardado como {name}',
  pictureFailed: 'No se ha podido crear la imagen. Inténtalo de nuevo.',
}
