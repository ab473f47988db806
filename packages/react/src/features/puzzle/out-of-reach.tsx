import type { Game } from '@blocks/core'
import { useEffect, useState } from 'react'
import { useGameState, useLatest, type Runtime } from '../../hooks'
import { isAttended } from '../../runtime/runtime'
import { usePuzzleWords } from './words'
import { SecondTries } from '../../parts/second-tries'
import { watchReach } from './watch'

/** The card that comes as soon as the solver knows that the goal cannot be met. The player may still play on. */
export function OutOfReach({ runtime }: { runtime: Runtime }) {
  const { seat, session } = runtime
  const words = usePuzzleWords()
  const [lost, setLost] = useState<Game>()
  const isShown = useGameState(runtime, ({ game, snapshot }) => game === lost && snapshot.status === 'playing')

  const tell = useLatest((game: Game) => {
    setLost(game)
    if (isAttended(runtime)) session.say(`${words('outOfReach')}.`)
  })
  useEffect(() => watchReach(seat, (game) => tell.current(game)), [seat, tell])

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
