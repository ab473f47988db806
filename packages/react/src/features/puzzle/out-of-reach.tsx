import type { Game } from '@blocks/core'
import { useEffect, useState } from 'react'
import { isPuzzle } from '../../config/modes'
import { useGameState, useLatest, type Runtime } from '../../hooks'
import { isAttended } from '../../runtime/runtime'
import { usePuzzleWords } from './words'
import { SecondTries } from '../../parts/second-tries'
import { solver } from './solving'

/** The card that comes as soon as the solver knows that the goal cannot be met. The player may still play on. */
export function OutOfReach({ runtime }: { runtime: Runtime }) {
  const { seat, session } = runtime
  const words = usePuzzleWords()
  const [lost, setLost] = useState<Game>()
  const isWatched = useGameState(runtime, ({ driver, live, game }) => live && driver.takesInput && isPuzzle(game.rules))
  const isShown = useGameState(runtime, ({ game, snapshot }) => game === lost && snapshot.status === 'playing')

  const tell = useLatest((game: Game) => {
    setLost(game)
    if (isAttended(runtime)) session.say(`${words('outOfReach')}.`)
  })
  useEffect(() => {
    if (isWatched) return solver.run(({ watchReach }) => watchReach(seat, (game) => tell.current(game)))
  }, [seat, isWatched, tell])

  return (
    isShown && (
      <div className="blocks-card" part="overlay" data-overlay="out-of-reach">
        <b>{words('outOfReach')}</b>
        <div className="blocks-actions">
          <SecondTries runtime={runtime} main="undo" />
        </div>
      </div>
    )
  )
}
