import { isPuzzle, isStudy } from '../../config/modes'
import type { Stop } from '../../base/signal'
import { useGameState } from '../../hooks'
import { useHints } from '../../parts/hint'
import { NotLoaded } from '../../parts/later'
import type { Feature, ViewProps } from '../../runtime/feature'
import { askBot, mind } from './thinking'

function BotHints({ runtime }: ViewProps) {
  const { store } = runtime

  const hint = useHints(runtime, (show) => {
    let stopAgain: Stop | undefined
    function ask(): Stop {
      const { game, snapshot } = store.getState()
      return askBot(game, (choice) => {
        // The steps start from where the piece was, so if it has moved meanwhile they are found again.
        if (store.getState().snapshot.active !== snapshot.active) stopAgain = ask()
        else if (choice) show(choice)
      })
    }
    const stop = ask()
    return () => (stop(), stopAgain?.())
  })

  return hint ?? <NotLoaded chunk={mind} isCard />
}

/** The bot knows nothing of a puzzle's goal. */
function Well({ runtime }: ViewProps) {
  const advises = useGameState(runtime, ({ game: { rules } }) => isStudy(rules) && !isPuzzle(rules))
  return advises && <BotHints runtime={runtime} />
}

/** The bot's hint, in a mode with no gravity. */
export const hints: Feature = { name: 'hints', slots: { well: Well } }
