import { useCommand, useGameState, usePageEffect, usePresence, useRuntime } from '../hooks'
import { openRecords } from '../storage/records'
import { HelpScreen } from './help-screen'
import { Result, type RenderResult } from './result'
import { SettingsScreen } from './settings-screen'
import { SetupScreen } from './setup-screen'

/** The props of `Screens`. */
export interface ScreensProps {
  /** Adds your own buttons or text to the card at the end of a game. */
  renderResult?: RenderResult
}

/** The result card, and the screens for set-up, help and settings. They cover the nearest positioned ancestor. */
export function Screens({ renderResult }: ScreensProps) {
  const runtime = useRuntime('Screens')
  const { input } = runtime
  const dialog = useGameState(runtime, (state) => state.dialog)
  const hasResult = useGameState(runtime, (state) => !!state.snapshot.over && !state.autoplaying)
  const identity = useGameState(runtime, (state) => state.setup.identity)

  usePresence(runtime, 'hasScreens')
  usePageEffect(() => runtime.keepRecords(openRecords), [runtime])
  useCommand(runtime, 'help', () => input.openDialog('help'))

  return (
    <>
      {hasResult && <Result runtime={runtime} renderResult={renderResult} />}
      {dialog === 'setup' && <SetupScreen key={identity} runtime={runtime} />}
      {dialog === 'help' && <HelpScreen runtime={runtime} />}
      {dialog === 'settings' && <SettingsScreen runtime={runtime} />}
    </>
  )
}
