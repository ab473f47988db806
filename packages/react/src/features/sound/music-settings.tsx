import { useGameState } from '../../hooks'
import type { ViewProps } from '../../runtime/feature'
import { Switch } from '../../screens/fields'
import { Volume } from '../../screens/volume'
import { useDialogWords } from '../../words/dialogs'

export function MusicSettings({ runtime }: ViewProps) {
  const words = useDialogWords()
  const { music, musicVolume } = useGameState(runtime, (state) => state.settings)
  const change = runtime.changeSettings
  return (
    <>
      <Switch label={words('music')} isOn={music} onChange={(music) => change({ music })} />
      <Volume label={words('musicVolume')} value={musicVolume} onChange={(musicVolume) => change({ musicVolume })} />
    </>
  )
}
