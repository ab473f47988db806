/** What the provider itself has to say. */
export const sessionWords = {
  storageUnsaved: 'This game is not being saved.',
}
