import { useGameState, type Runtime } from '../hooks'
import { THEMES } from '../config/modes'
import type { Settings } from '../config/settings'
import { useScreenWords } from '../words/words'
import { Dialog } from './dialog'
import { capitalized, Choice, Switch } from './fields'
import { KeySettings } from './key-settings'

const SLAM_MS = 180

export function SettingsScreen({ runtime }: { runtime: Runtime }) {
  const { changeSettings: change } = runtime
  const words = useScreenWords()
  const settings = useGameState(runtime, (state) => state.settings)
  const chosen = useGameState(runtime, (state) => state.chosen)
  const { settings: usual, lock } = useGameState(runtime, (state) => state.setup)

  /** These two differ from mode to mode. Switching one back to what this mode has leaves every mode its own again. */
  const changeUnlessUsual = <Name extends 'touch' | 'slamMs'>(name: Name, value: Settings[Name]) =>
    change({ [name]: value === usual[name] ? undefined : value })

  const toggle = (name: 'sound' | 'vibration' | 'patterns' | 'leftHanded') => (
    <Switch label={words(name)} isOn={settings[name]} onChange={(isOn) => change({ [name]: isOn })} />
  )

  function slider(name: 'volume' | 'dasMs' | 'arrMs' | 'softDropMs', max: number) {
    const count = settings[name]
    const text = name === 'volume' ? words.number(count) : words('milliseconds', { count })
    return (
      <label className="blocks-setting">
        <span>{words(name)}</span>
        <small aria-hidden>{text}</small>
        <input
          type="range"
          max={Math.max(max, count)}
          value={count}
          aria-valuetext={text}
          onChange={(event) => change({ [name]: Number(event.currentTarget.value) })}
        />
      </label>
    )
  }

  return (
    <Dialog runtime={runtime} title={words('settings')}>
      {!lock.includes('theme') && (
        <Choice
          label={words('theme')}
          value={chosen.theme ?? 'default'}
          names={(['default', ...THEMES] as const).map((theme) => [theme, words(`theme${capitalized(theme)}`)])}
          onChange={(theme) => change({ theme: theme === 'default' ? undefined : theme })}
        />
      )}
      {toggle('patterns')}
      {toggle('sound')}
      {slider('volume', 100)}
      {toggle('vibration')}
      {toggle('leftHanded')}
      <Switch
        label={words('swipes')}
        isOn={settings.touch === 'swipes'}
        onChange={(isOn) => changeUnlessUsual('touch', isOn ? 'swipes' : 'keys')}
      />
      {!lock.includes('handling') && (
        <>
          <b>{words('handling')}</b>
          {slider('dasMs', 400)}
          {slider('arrMs', 120)}
          {slider('softDropMs', 120)}
          <Switch
            label={words('slam')}
            isOn={settings.slamMs > 0}
            onChange={(isOn) => changeUnlessUsual('slamMs', isOn ? usual.slamMs || SLAM_MS : 0)}
          />
        </>
      )}
      <b>{words('keys')}</b>
      <KeySettings runtime={runtime} />
      <button
        type="button"
        part="button"
        className="blocks-button"
        onClick={() => change(Object.fromEntries(Object.keys(chosen).map((name) => [name, undefined])))}
      >
        {words('reset')}
      </button>
    </Dialog>
  )
}
