import { useEffect, useState, type MouseEvent } from 'react'
import { Brand } from '../controls/brand'
import { IconButton } from '../controls/icon'
import { OnPanelOpen, Panel } from '../controls/panel'
import { isHere, navigate } from '../link/address'
import { OPENING_MODE } from '../modes'
import { CustomPanel } from '../panels/custom-panel'
import { LanguagePanel } from '../panels/language-panel'
import { ReplayPanel } from '../panels/replay-panel'
import { PositionPanel } from '../positions/position-panel'
import { useLanguage } from '../words/context'
import { DealBar, ReplayBar } from './bars'
import { focusGame } from './focus-game'
import { ModeList } from './mode-list'
import { More, type PanelName } from './more'
import { Notice } from './notice'
import { Stage, type Staged } from './stage'
import { useLink } from './use-link'

/** A click on the page around the game must not take its keys away. A seed or a message can still be selected. */
function keepFocus(event: MouseEvent) {
  if ((event.target as Element).closest('a, button, bdi, dialog, [role=alert], [data-part=game]')) return
  event.preventDefault()
  focusGame()
}

export function PlayPage() {
  const { words, labels } = useLanguage()
  const { props, replay, trouble, key } = useLink()
  const [staged, setStaged] = useState<Staged>()
  const [panel, setPanel] = useState<PanelName>()
  const mode = replay ? undefined : (props.mode ?? (props.rules ? undefined : OPENING_MODE))
  const close = () => setPanel(undefined)

  const title = replay ? labels.replay : mode ? words[mode] : words.customTitle
  useEffect(() => void (document.title = `${title} · Blocks`), [title])
  // Back and Forward leave a panel behind with its game.
  useEffect(close, [key])

  function pause() {
    // A replay that is only being watched is the viewer's to pause.
    if (!replay || document.querySelector('.stage [role=application]')) staged?.controls.pause()
  }

  function go(link: string) {
    close()
    navigate(link)
    focusGame()
  }

  /** A form's Play button gives a new game, even where its link is this page already. */
  function play(link: string) {
    if (isHere(link)) staged?.controls.restart()
    go(link)
  }

  return (
    <OnPanelOpen value={pause}>
      <div className="site" onMouseDown={keepFocus}>
        <header>
          <Brand as="h1" />
          <ModeList current={mode} onChoose={go} />
          <More onOpen={setPanel} />
          <IconButton icon="menu" label={words.menu} onClick={() => setPanel('menu')} />
        </header>
        <main key={key} className="ground">
          <Notice {...trouble} />
          <Stage props={props} replay={replay} onStaged={setStaged} />
          {replay ? <ReplayBar replay={replay} /> : <DealBar props={props} staged={staged} />}
        </main>
      </div>
      {panel === 'menu' && (
        <Panel title="Blocks" onClose={close}>
          {!replay && <DealBar props={props} staged={staged} />}
          <ModeList current={mode} onChoose={go} />
          <More onOpen={setPanel} />
        </Panel>
      )}
      {panel === 'custom' && <CustomPanel props={props} onPlay={play} onClose={close} />}
      {panel === 'positions' && <PositionPanel game={staged?.controls.getGame()} onPlay={play} onClose={close} />}
      {panel === 'replays' && <ReplayPanel onOpen={go} onClose={close} />}
      {panel === 'language' && <LanguagePanel onClose={close} />}
    </OnPanelOpen>
  )
}
