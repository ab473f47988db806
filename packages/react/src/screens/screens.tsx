import { useContext, useState } from 'react'
import { useGameState, useOffer, useSessionState, useSolo } from '../hooks'
import { historyOf } from '../features/training/history-of'
import { StatisticsScreen } from '../features/training/statistics-screen'
import { TrainingSettings } from '../features/training/training-settings'
import { HelpScreen } from './help-screen'
import { Result, type RenderResult } from './result'
import { ScreensContext } from './screens-context'
import { SettingsScreen } from './settings-screen'
import { SetupScreen, type Drafts } from './setup-screen'

/** The props of `Screens`. */
export interface ScreensProps {
  /** Adds your own buttons or text to the card at the end of a game. */
  renderResult?: RenderResult
  /** Shows the best game of the history your way, as in a `ReplayViewer`. By default it plays in a small well. */
  onWatch?: (replay: string) => void
}

/** The result card, and the screens for set-up, help, settings and statistics. They cover the nearest positioned ancestor. */
export function Screens(props: ScreensProps) {
  const Own = useContext(ScreensContext)
  return Own ? <Own /> : <SoloScreens {...props} />
}

function SoloScreens({ renderResult, onWatch }: ScreensProps) {
  const solo = useSolo('Screens')
  const { router } = solo
  const dialog = useSessionState(solo, (state) => state.dialog)
  const hasResult = useGameState(solo, (state) => !!state.snapshot.over && state.driver === 'person')
  const identity = useGameState(solo, (state) => state.setup.identity)
  const [drafts] = useState<Drafts>(() => new WeakMap())
  const history = historyOf(solo)

  useOffer(solo, 'help', () => router.openDialog('help'))
  useOffer(solo, 'statistics', () => router.openDialog('statistics'))
  useOffer(solo, 'setUp', () => router.openDialog('setup'))

  return (
    <>
      {hasResult && <Result runtime={solo} renderResult={renderResult} />}
      {dialog === 'setup' && <SetupScreen key={identity} solo={solo} drafts={drafts} />}
      {dialog === 'help' && <HelpScreen runtime={solo} />}
      {dialog === 'settings' && (
        <SettingsScreen runtime={solo}>
          <TrainingSettings solo={solo} />
        </SettingsScreen>
      )}
      {dialog === 'statistics' && <StatisticsScreen solo={solo} history={history} onWatch={onWatch} />}
    </>
  )
}
