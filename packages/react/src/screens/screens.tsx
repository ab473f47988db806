import { useGameState, useRuntime } from '../hooks'
import { Bring, Dialogs, Slot } from '../parts/slots'
import type { Feature } from '../runtime/feature'
import { isSolo, type Solo } from '../runtime/solo'
import { HelpDialog, SettingsDialog, SetUpDialog } from './dialogs'
import { Result } from './ending'
import type { RenderResult } from './result'

/** The props of `Screens`. */
export interface ScreensProps {
  /** Adds your own buttons or text to the card at the end of a game. */
  renderResult?: RenderResult
  /** Shows a replay your way, as in a `ReplayViewer`: the history's best game, or a leaderboard's `entry`. */
  onWatch?: (replay: string, entry?: { name: string }) => void
}

const SOLO_DIALOGS: Feature[] = [
  { name: 'dialogs', dialogs: { setUp: SetUpDialog, help: HelpDialog, settings: SettingsDialog } },
]

function SoloScreens({ solo, renderResult, onWatch }: ScreensProps & { solo: Solo }) {
  const hasResult = useGameState(solo, ({ snapshot, driver }) => snapshot.over && driver.takesInput)
  return (
    <Bring features={SOLO_DIALOGS}>
      {hasResult && <Result runtime={solo} renderResult={renderResult} />}
      <Dialogs onWatch={onWatch} />
    </Bring>
  )
}

/** All that covers the game: a solo game's result and dialogs, and the features' cards, such as those of a match. */
export function Screens(props: ScreensProps) {
  const runtime = useRuntime('Screens')
  return (
    <>
      {isSolo(runtime) && <SoloScreens {...props} solo={runtime} />}
      <Slot name="cards" />
    </>
  )
}
