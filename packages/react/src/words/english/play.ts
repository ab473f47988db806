import type { Plural } from './plural'

/** The provider and the well. */
export const playWords = {
  /** The language of these labels, as a BCP 47 tag. It also chooses the form of numbers and plurals. */
  locale: 'en',
  game: 'Blocks',
  well: 'Well',
  play: 'Play',
  readyHint: 'Any control starts the game',
  paused: 'Paused',
  welcomeBack: 'Welcome back',
  resume: 'Resume',
  newGame: 'New game',
  endGame: 'End game',
  playAgain: 'Play again',
  gameOver: 'Game over',
  timeUp: 'Time’s up',
  finished: 'Finished!',
  ended: 'Game ended',
  stageComplete: 'Stage Complete',
  nextStage: {
    one: 'Stage {stage}: {count} line in {seconds} s',
    other: 'Stage {stage}: {count} lines in {seconds} s',
  } as Plural,
  storageDamaged: 'Some saved data was damaged, and has been set aside.',
  storageNewer: 'Some saved data is from a newer version, and has been set aside.',
}
