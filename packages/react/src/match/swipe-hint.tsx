import { useGameState, useRuntime } from '../hooks'
import { useMatchWords } from './words'

/** How to play by swipes. The stylesheet shows it only in a touch box that has no room for keys. */
export function SwipeHint() {
  const words = useMatchWords()
  const hasHold = useGameState(useRuntime('BlocksMatch'), (state) => state.game.rules.hold)
  return (
    <span data-hint="gestures">
      {[words('swipesHint'), words('tapHint'), hasHold ? words('holdHint') : ''].join(' ')}
    </span>
  )
}
