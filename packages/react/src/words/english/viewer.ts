/** The replay viewer. */
export const viewerWords = {
  replay: 'Replay',
  playOn: 'Play on from here',
  backToReplay: 'Back to the replay',
  replayDamaged: 'This replay was cut off or altered. Copy all of it again.',
  replayNewer: 'This replay was made by a newer version of Blocks.',
  replayTooLong: 'This replay is too long to open.',
}
