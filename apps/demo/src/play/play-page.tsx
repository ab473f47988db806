import { useEffect, useState, type MouseEvent } from 'react'
import { activityAt } from '../activities/find'
import { Brand } from '../controls/brand'
import { IconButton } from '../controls/icon'
import { OnPanelOpen, Panel } from '../controls/panel'
import { navigate } from '../link/address'
import { useLanguage, useWords } from '../words/context'
import { LanguagePanel } from '../words/language-panel'
import { ActivityList } from './activity-list'
import { DealBar } from './deal-bar'
import { focusGame, GAME_ROOT } from './focus-game'
import { LoadFailure, Loading, Waiting } from './loading'
import { More, type OpenPanel } from './more'
import { LinkNotice, Notice } from './notice'
import { usePlaying } from './playing'

const TAKES_A_CLICK = `a, button, input, select, textarea, label, summary, [tabindex], dialog, bdi, [role=alert], ${GAME_ROOT}`

/** A click on the page around the game must not take its keys away. A seed or a message can still be selected. */
function keepFocus(event: MouseEvent) {
  if ((event.target as Element).closest(TAKES_A_CLICK) || !document.querySelector('.stage')) return
  event.preventDefault()
  focusGame()
}

export function PlayPage() {
  const { words } = useLanguage()
  const { visit, link, staged } = usePlaying()
  const { activity, refusal } = activityAt(link)
  const { name } = useWords(activity.title)
  useEffect(() => void (document.title = `${name} · Blocks`), [name])

  // A panel belongs to the visit in which it was opened, so Back and Forward leave it behind with its game.
  const [opened, setOpened] = useState<{ panel: OpenPanel; visit: number }>()
  const panel = opened?.visit === visit.number ? opened.panel : undefined
  const open = (chosen: OpenPanel) => setOpened({ panel: chosen, visit: visit.number })
  const close = () => setOpened(undefined)

  const View = activity.View!
  const list = <ActivityList current={activity} onFollow={close} onOpenPanel={open} />

  return (
    <OnPanelOpen value={() => staged?.pause()}>
      <div className="site" onMouseDown={keepFocus}>
        <header>
          <Brand as="h1" />
          {list}
          <More onOpen={open} />
          <IconButton icon="menu" label={words.menu} onClick={() => open('menu')} />
        </header>
        <main key={visit.number} className="ground">
          {refusal ? (
            <Notice title={words[refusal]} />
          ) : (
            <LinkNotice link={link} problems={activity.problemsOf?.(link)} />
          )}
          <Loading meanwhile={<Waiting />} failure={<LoadFailure />}>
            <View link={link} />
          </Loading>
        </main>
      </div>
      {panel === 'menu' && (
        <Panel title="Blocks" onClose={close}>
          {list}
          {/* A small screen has no room for this bar under the game. */}
          {document.querySelector('main > .deal') && <DealBar />}
          <More onOpen={open} />
        </Panel>
      )}
      {panel === 'language' && <LanguagePanel onClose={close} />}
      {typeof panel === 'object' && panel.Panel && (
        <Loading
          key={panel.id}
          failure={
            <Panel title="Blocks" onClose={close}>
              <LoadFailure />
            </Panel>
          }
        >
          <panel.Panel
            link={link}
            game={staged?.game?.get()}
            onPlay={(to) => navigate(to, { afresh: true })}
            onClose={close}
          />
        </Loading>
      )}
    </OnPanelOpen>
  )
}
