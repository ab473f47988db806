import { BlocksGame, ReplayViewer, type BlocksGameProps } from '@blocks/react'
import { lazy, useMemo } from 'react'
import { brandIn, brandVariables } from './embed/brand'
import { tellParent } from './embed/tell-parent'
import { useVisit } from './link/address'
import { readLink, type Link } from './link/link'
import { matchIdIn, readMatchParameters } from './link/read-match'
import { inFragment } from './link/read-replay'
import { describeRules } from './link/write-link'
import { mount } from './mount'
import { LoadFailure, Loading } from './play/loading'
import { LinkNotice, Notice } from './play/notice'
import { NO_SERVICE, serverHas } from './server'
import './styles/frame.css'
import { useLanguage } from './words/context'

const FramedMatch = lazy(() => import('./embed/framed-match'))

const onGameOver: BlocksGameProps['onGameOver'] = (snapshot, { replay }) =>
  tellParent('blocks:gameover', { snapshot, replay })

function FramedGame({ link: { props, replay } }: { link: Link }) {
  const { labels } = useLanguage()
  const { theme, storageKey, hideSettings } = props
  if (!replay) return <BlocksGame {...props} labels={labels} onGameOver={onGameOver} />
  const { mode } = describeRules(replay.deal.rules)
  return <ReplayViewer replay={replay.text} {...{ mode, theme, storageKey, hideSettings, labels }} paused />
}

function FramePage() {
  const { words } = useLanguage()
  const { address, number } = useVisit()
  const link = useMemo(() => readLink(address), [address])
  const parameters = link.url.searchParams
  const round = inFragment(link.url, 'match')
  const match = (matchIdIn(parameters) || round !== undefined) && readMatchParameters(parameters)
  const brand = brandIn(parameters)
  return (
    <main className="frame">
      <h1 className="unseen">Blocks</h1>
      {!serverHas('online') && parameters.get('play') === 'online' && <Notice title={words[NO_SERVICE]} />}
      <LinkNotice key={number} link={link} problems={match ? match.problems : undefined} />
      <div className="stage" style={brand && brandVariables(brand, link.props.theme)}>
        <Loading failure={<LoadFailure />}>
          {match ? <FramedMatch {...match.props} replay={round} /> : <FramedGame link={link} />}
        </Loading>
      </div>
    </main>
  )
}

// The site that frames the game chooses its language.
void mount(<FramePage />, { isVisitors: false })
