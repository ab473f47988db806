import { useWords } from '../../base/words'
import { isPuzzle } from '../../config/modes'
import { useGameState, useSolo } from '../../hooks'
import { Later } from '../../parts/later'
import { CardButton } from '../../parts/status'
import type { DialogViewProps, Feature, ViewProps } from '../../runtime/feature'
import { Dialog } from '../../screens/dialog'
import { DrillIfOn, screens } from './lazy'
import { finesseFigures } from './figures'
import { entryWords } from './words/entry'

function StatisticsDialog({ onWatch }: DialogViewProps) {
  const solo = useSolo('Training')
  return (
    <Dialog runtime={solo} title={useWords(entryWords)('statistics')}>
      <Later chunk={screens}>{({ Statistics }) => <Statistics solo={solo} onWatch={onWatch} />}</Later>
    </Dialog>
  )
}

function StatisticsButton({ runtime }: ViewProps) {
  const words = useWords(entryWords)
  const hasAny = useGameState(runtime, ({ game, snapshot }) => !isPuzzle(game.rules) && snapshot.pieces > 0)
  return (
    hasAny && (
      <CardButton runtime={runtime} onClick={() => runtime.session.request('statistics')}>
        {words('statistics')}
      </CardButton>
    )
  )
}

function Settings() {
  const solo = useSolo('Training')
  return <Later chunk={screens}>{({ TrainingSettings }) => <TrainingSettings solo={solo} />}</Later>
}

/** The statistics, the history, the finesse drill and their settings. */
export const training: Feature = /* @__PURE__ */ Object.assign({}, finesseFigures, {
  name: 'training',
  slots: { well: DrillIfOn, actions: StatisticsButton, settings: Settings },
  dialogs: { statistics: StatisticsDialog },
})
