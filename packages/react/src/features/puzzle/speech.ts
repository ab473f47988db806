import type { Feature } from '../../runtime/feature'
import { describeGoal, puzzleEnding } from './goal-lines'
import { english } from './words'

/** What is said of a game that has a goal. */
export const goalSpeech: Feature = {
  name: 'puzzle',
  summarise: ({ game: { rules }, snapshot }, words) =>
    rules.goal && describeGoal(rules.goal, snapshot, words.of(english)),
  nameEnding({ game }, words) {
    const snapshot = game.snapshot()
    return snapshot.goal && snapshot.piecesLeft !== undefined ? words.of(english)(puzzleEnding(snapshot)) : undefined
  },
}
