import { useState } from 'react'
import { useGameState, useOffer, useSessionState, useSolo } from '../hooks'
import { HelpScreen } from './help-screen'
import { Result, type RenderResult } from './result'
import { SettingsScreen } from './settings-screen'
import { SetupScreen, type Drafts } from './setup-screen'

/** The props of `Screens`. */
export interface ScreensProps {
  /** Adds your own buttons or text to the card at the end of a game. */
  renderResult?: RenderResult
}

/** The result card, and the screens for set-up, help and settings. They cover the nearest positioned ancestor. */
export function Screens({ renderResult }: ScreensProps) {
  const solo = useSolo('Screens')
  const { router } = solo
  const dialog = useSessionState(solo, (state) => state.dialog)
  const hasResult = useGameState(solo, (state) => !!state.snapshot.over && state.driver === 'person')
  const identity = useGameState(solo, (state) => state.setup.identity)
  const [drafts] = useState<Drafts>(() => new WeakMap())

  useOffer(solo, 'help', () => router.openDialog('help'))
  useOffer(solo, 'setUp', () => router.openDialog('setup'))

  return (
    <>
      {hasResult && <Result runtime={solo} renderResult={renderResult} />}
      {dialog === 'setup' && <SetupScreen key={identity} solo={solo} drafts={drafts} />}
      {dialog === 'help' && <HelpScreen runtime={solo} />}
      {dialog === 'settings' && <SettingsScreen runtime={solo} />}
    </>
  )
}
