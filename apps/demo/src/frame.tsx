import { BlocksGame, ReplayViewer, type BlocksGameProps } from '@blocks/react'
import { describeRules } from './link/write-link'
import { mount } from './mount'
import { Notice } from './play/notice'
import { useLink } from './play/use-link'
import './styles/frame.css'
import { useLanguage } from './words/context'

// Any site may frame this page, and a result is no secret from the site that does.
const tellParent: BlocksGameProps['onGameOver'] = (snapshot, { replay }) =>
  parent.postMessage({ type: 'blocks:gameover', snapshot, replay }, '*')

function FramePage() {
  const { labels } = useLanguage()
  const { props, replay, trouble, key } = useLink()
  const { theme, storageKey, hideSettings } = props
  return (
    <main className="frame">
      <h1 className="unseen">Blocks</h1>
      <Notice key={key} {...trouble} />
      <div className="stage">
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
void mount(<FramePage />, [])
