import { parsePuzzle, setupOfPuzzle, type Puzzle } from '@blocks/core/puzzle'
import { isPuzzle } from '../../config/modes'
import { useGameState } from '../../hooks'
import type { Feature, ViewProps } from '../../runtime/feature'
import { Coach } from './coach'
import { Goal, GoalText } from './goal'
import { goalSpeech } from './speech'

function Well({ runtime }: ViewProps) {
  return useGameState(runtime, ({ game }) => isPuzzle(game.rules)) && <Coach runtime={runtime} />
}

/** For any game whose rules have a goal: it is shown and spoken, and the solver gives hints. */
export const goals: Feature = /* @__PURE__ */ Object.assign({}, goalSpeech, {
  slots: { header: () => <Goal />, help: () => <GoalText />, well: Well },
})

/** The same, for this puzzle, which takes the place of any props that name another game. */
export const puzzle = (given: Puzzle | string): Feature => ({
  ...goals,
  identity: JSON.stringify(given),
  open() {
    const wording = parsePuzzle(given)
    const setup = { ...setupOfPuzzle(wording), mode: undefined, options: undefined }
    return { wording, setUp: (props) => ({ ...props, ...setup }) }
  },
})
