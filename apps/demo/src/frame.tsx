import { BlocksGame, ReplayViewer, type BlocksGameProps } from '@blocks/react'
import { useMemo } from 'react'
import { brandIn, brandVariables } from './embed/brand'
import { useVisit } from './link/address'
import { readLink } from './link/link'
import { describeRules } from './link/write-link'
import { mount } from './mount'
import { LinkNotice } from './play/notice'
import './styles/frame.css'
import { useLanguage } from './words/context'

// Any site may frame this page, and a result is no secret from the site that does.
const tellParent: BlocksGameProps['onGameOver'] = (snapshot, { replay }) =>
  parent.postMessage({ type: 'blocks:gameover', snapshot, replay }, '*')

function FramePage() {
  const { labels } = useLanguage()
  const { address, number } = useVisit()
  const link = useMemo(() => readLink(address), [address])
  const { props, replay } = link
  const brand = brandIn(link.url.searchParams)
  const { theme, storageKey, hideSettings } = props
  return (
    <main className="frame">
      <h1 className="unseen">Blocks</h1>
      <LinkNotice key={number} link={link} />
      <div className="stage" style={brand && brandVariables(brand, theme)}>
        {replay ? (
          <ReplayViewer
            replay={replay.text}
            mode={describeRules(replay.deal.rules).mode}
            {...{ theme, storageKey, hideSettings, labels }}
            paused
          />
        ) : (
          <BlocksGame {...props} labels={labels} onGameOver={tellParent} />
        )}
      </div>
    </main>
  )
}

// The site that frames the game chooses its language.
void mount(<FramePage />, { isVisitors: false })
