import { BlocksGame, type BlocksGameProps } from '@blocks/react'
import { DealBar } from '../../play/deal-bar'
import { ResultButtons } from '../../play/share'
import { Stage, useGameProps } from '../../play/stage'
import type { ViewProps } from '../activity'

/** The game that the link describes, with the buttons that pass it on. Further props go to the game. */
export function SoloView({ link, ...further }: ViewProps & BlocksGameProps) {
  return (
    <>
      <Stage>
        <BlocksGame
          {...link.props}
          {...useGameProps()}
          renderResult={(result) => <ResultButtons result={result} />}
          {...further}
        />
      </Stage>
      <DealBar />
    </>
  )
}
