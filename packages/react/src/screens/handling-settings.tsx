import { useGameState, type Runtime } from '../hooks'
import { useDialogWords } from '../words/dialogs'
import { IntervalField } from './interval-field'

/** Each value, the name that players know it by, and the end of its slider. */
const INTERVALS = [
  ['dasMs', 'das', 400],
  ['arrMs', 'arr', 120],
  ['softDropMs', 'softDrop', 120],
  ['dasCutMs', 'dasCut', 120],
] as const

export function HandlingSettings({ runtime }: { runtime: Runtime }) {
  const words = useDialogWords()
  const settings = useGameState(runtime, (state) => state.settings)
  return INTERVALS.map(([setting, name, sliderMax]) => (
    <IntervalField
      key={setting}
      name={words(name)}
      meaning={words(setting)}
      value={settings[setting]}
      sliderMax={sliderMax}
      onChange={(value) => runtime.changeSettings({ [setting]: value })}
    />
  ))
}
