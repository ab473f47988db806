import { entryWords } from './entry'

/** Saving a game as a picture. */
export const shareWords = {
  picture: entryWords.picture,
  pictureOfResult: 'The result',
  savePng: 'Save PNG',
  saveGif: 'Save GIF',
  gifFrom: 'From',
  gifTo: 'To',
  gifMaking: 'Making the GIF',
  gifCancel: 'Cancel',
  gifTooLong: 'A GIF holds up to {minutes} minutes. Choose a shorter stretch.',
  pictureSaved: 'Saved as {name}',
  pictureFailed: 'The picture could not be made. Try again.',
}
