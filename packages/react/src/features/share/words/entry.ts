/** The one word that is shown before the dialog's code has come. */
export const entryWords = {
  picture: 'Picture',
}
