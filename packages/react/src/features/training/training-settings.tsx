import { useGameState } from '../../hooks'
import { Switch } from '../../screens/fields'
import type { Solo } from '../../runtime/solo'
import { BackupSettings } from './backup-settings'
import { offersDrill } from './lazy'
import { useTrainingWords } from './words'

/** The settings that only a game of one player has. */
export function TrainingSettings({ solo }: { solo: Solo }) {
  const words = useTrainingWords()
  const settings = useGameState(solo, (state) => state.settings)
  const hasDrillSwitch = useGameState(solo, (state) => offersDrill(state) && !state.setup.drill)
  const toggle = (name: 'startCountdown' | 'showFinesse' | 'drill') => (
    <Switch label={words(name)} isOn={settings[name]} onChange={(isOn) => solo.changeSettings({ [name]: isOn })} />
  )
  return (
    <>
      <b>{words('training')}</b>
      {toggle('startCountdown')}
      {toggle('showFinesse')}
      {hasDrillSwitch && toggle('drill')}
      <button
        type="button"
        part="button"
        className="blocks-button"
        onClick={() => solo.router.openDialog('statistics')}
      >
        {words('statistics')}
      </button>
      {solo.shelf().isStored && <BackupSettings solo={solo} />}
    </>
  )
}
