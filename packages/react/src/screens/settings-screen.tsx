import { useGameState, type Runtime } from '../hooks'
import { isStudy, THEMES } from '../config/modes'
import { EFFECTS, type Settings } from '../config/settings'
import { useDialogWords } from '../words/dialogs'
import { Slot } from '../parts/slots'
import { capitalized, Choice, Switch } from './fields'
import { HandlingSettings } from './handling-settings'
import { KeySetChoice } from './key-set-choice'
import { KeySettings } from './key-settings'
import { Volume } from './volume'

const SLAM_MS = 180

interface SettingsFormProps {
  runtime: Runtime
  /** Whose these are, where two share a keyboard. Their keys then come first, and no key set takes the other's half. */
  owner?: string
}

export function SettingsForm({ runtime, owner }: SettingsFormProps) {
  const { changeSettings: change } = runtime
  const words = useDialogWords()
  const settings = useGameState(runtime, (state) => state.settings)
  const chosen = useGameState(runtime, (state) => state.chosen)
  const { settings: usual, lock, rules } = useGameState(runtime, (state) => state.setup)

  /** These two differ from mode to mode. Switching one back to what this mode has leaves every mode its own again. */
  const changeUnlessUsual = <Name extends 'touch' | 'slamMs'>(name: Name, value: Settings[Name]) =>
    change({ [name]: value === usual[name] ? undefined : value })

  const toggle = (name: 'sound' | 'vibration' | 'patterns' | 'leftHanded') => (
    <Switch label={words(name)} isOn={settings[name]} onChange={(isOn) => change({ [name]: isOn })} />
  )

  const keys = (
    <>
      <b>{words('keys')}</b>
      {!owner && <KeySetChoice runtime={runtime} />}
      <KeySettings runtime={runtime} />
    </>
  )

  return (
    <>
      {owner && keys}
      {!lock.includes('theme') && (
        <Choice
          label={words('theme')}
          value={chosen.theme ?? 'default'}
          names={(['default', ...THEMES] as const).map((theme) => [theme, words(`theme${capitalized(theme)}`)])}
          onChange={(theme) => change({ theme: theme === 'default' ? undefined : theme })}
        />
      )}
      <Choice
        label={words('effects')}
        value={settings.effects}
        names={EFFECTS.map((effects) => [effects, words(`effects${capitalized(effects)}`)])}
        onChange={(effects) => change({ effects })}
      />
      {toggle('patterns')}
      {toggle('sound')}
      <Volume label={words('volume')} value={settings.volume} onChange={(volume) => change({ volume })} />
      <Slot name="sound" />
      {toggle('vibration')}
      {toggle('leftHanded')}
      <Switch
        label={words('swipes')}
        isOn={settings.touch === 'swipes'}
        onChange={(isOn) => changeUnlessUsual('touch', isOn ? 'swipes' : 'keys')}
      />
      {!lock.includes('handling') && (
        <>
          <b>{words(isStudy(rules) ? 'handlingNow' : 'handling')}</b>
          <HandlingSettings runtime={runtime} />
          <Switch
            label={words('slam')}
            isOn={settings.slamMs > 0}
            onChange={(isOn) => changeUnlessUsual('slamMs', isOn ? usual.slamMs || SLAM_MS : 0)}
          />
        </>
      )}
      <Slot name="settings" />
      {!owner && keys}
      <button
        type="button"
        part="button"
        className="blocks-button"
        onClick={() => change(Object.fromEntries(Object.keys(chosen).map((name) => [name, undefined])))}
      >
        {words('reset')}
      </button>
    </>
  )
}
