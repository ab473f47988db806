import { BlocksGame, ReplayViewer, useControls } from '@blocks/react'
import { useEffect } from 'react'
import { navigate, watchReplay, withFragment } from '../../link/address'
import type { OpenedReplay } from '../../link/read-replay'
import { playerOfReplay } from '../../link/watched-entry'
import { describeRules } from '../../link/write-link'
import { BackToGame, DealBar, Seed } from '../../play/deal-bar'
import { usePlaying } from '../../play/playing'
import { ResultButtons, Share } from '../../play/share'
import { Stage, useGameProps } from '../../play/stage'
import { IconButton } from '../../controls/icon'
import { useLanguage } from '../../words/context'
import type { ViewProps } from '../activity'
import { SoloView } from '../solo/view'

function Watched({ replay: { text, deal } }: { replay: OpenedReplay }) {
  const { saved, onWatch, ...gameProps } = useGameProps()
  const { labels } = useLanguage()
  const player = playerOfReplay(text)
  return (
    <>
      <Stage>
        <ReplayViewer
          {...gameProps}
          replay={text}
          mode={describeRules(deal.rules).mode}
          onPlayOn={(from) => navigate(withFragment(`replay=${text}&from=${from}`), { afresh: true })}
        />
      </Stage>
      <div className="bar replay">
        <BackToGame />
        {player ? (
          <p className="seed">
            <span>{labels.boardName}</span>
            <bdi translate="no">{player}</bdi>
          </p>
        ) : (
          <Seed seed={deal.seed} />
        )}
        <Share className="button" replay={text} deal={() => deal} />
      </div>
    </>
  )
}

/** Counts down into a game that was handed over paused. */
function CountIn() {
  const { resume } = useControls()
  useEffect(() => resume({ countdown: true }), [resume])
  return null
}

/** A game of its own, which has its place in the address, and so is saved and comes back after a reload. */
function PlayedOn({ replay, from }: { replay: OpenedReplay; from: OpenedReplay }) {
  const { labels } = useLanguage()
  const { afresh } = usePlaying().visit
  const { children, ...gameProps } = useGameProps()
  const back = () => watchReplay(replay.text)
  return (
    <>
      <Stage>
        <BlocksGame
          {...gameProps}
          from={from.text}
          mode={describeRules(from.deal.rules).mode}
          renderResult={(result) => <ResultButtons result={result} />}
        >
          {children}
          {afresh && <CountIn />}
        </BlocksGame>
      </Stage>
      <DealBar back={<IconButton icon="back" label={labels.backToReplay} onClick={back} />} />
    </>
  )
}

/** A replay, or the game that is played on from it. */
export function ReplayView({ link }: ViewProps) {
  const { replay, from } = link
  if (!replay) return <SoloView link={link} />
  return from ? <PlayedOn replay={replay} from={from} /> : <Watched replay={replay} />
}
