import { ReplayViewer } from '@blocks/react'
import { IconButton } from '../../controls/icon'
import { navigate, withFragment } from '../../link/address'
import { describeRules } from '../../link/write-link'
import { DealBar, Seed } from '../../play/deal-bar'
import { usePlaying } from '../../play/playing'
import { ResultButtons, Share } from '../../play/share'
import { Stage, useGameProps } from '../../play/stage'
import { useLanguage } from '../../words/context'
import type { ViewProps } from '../activity'
import { SoloView } from '../solo/view'

/** A replay, and the game that is played on from it. The buttons are those of whichever is on screen. */
export function ReplayView({ link }: ViewProps) {
  const { words } = useLanguage()
  const { staged } = usePlaying()
  const gameProps = useGameProps()
  if (!link.replay) return <SoloView link={link} />
  const { text, deal } = link.replay
  const back = <IconButton icon="back" label={words.backToGame} onClick={() => navigate(withFragment(''))} />
  return (
    <>
      <Stage>
        <ReplayViewer
          {...gameProps}
          replay={text}
          mode={describeRules(deal.rules).mode}
          renderResult={(result) => <ResultButtons result={result} />}
        />
      </Stage>
      {staged?.isPlayed ? (
        <DealBar back={back} />
      ) : (
        <div className="bar replay">
          {back}
          <Seed seed={deal.seed} />
          <Share className="button" replay={text} deal={() => deal} />
        </div>
      )}
    </>
  )
}
