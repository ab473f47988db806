import { BlocksGame, ReplayViewer, useControls, useGame, type Controls, type GameResult } from '@blocks/react'
import { useEffect } from 'react'
import { navigate } from '../link/address'
import type { LinkProps } from '../link/read-link'
import type { OpenedReplay } from '../link/read-replay'
import { describeRules } from '../link/write-link'
import { useLanguage } from '../words/context'
import { focusGame } from './focus-game'
import { Share } from './share'

/** The game on the stage, for the page around it. */
export interface Staged {
  readonly controls: Controls
  readonly seed: string
}

function Reporter({ onStaged }: { onStaged(staged: Staged): void }) {
  const controls = useControls()
  const seed = useGame((snapshot) => snapshot.seed)
  useEffect(() => onStaged({ controls, seed }), [onStaged, controls, seed])
  return null
}

interface StageProps {
  props: LinkProps
  replay?: OpenedReplay
  onStaged(staged: Staged): void
}

/** The game or the replay that the address asks for. */
export function Stage({ props, replay, onStaged }: StageProps) {
  const { words, labels } = useLanguage()
  const { mode, theme, board, queue, storageKey } = props
  useEffect(focusGame, [])

  const renderResult = ({ rules, snapshot: { seed }, replay: played }: GameResult) => (
    <>
      {played && (
        <button type="button" onClick={() => navigate(`${location.search}#replay=${played}`)}>
          {words.watch}
        </button>
      )}
      <Share replay={played} deal={replay?.deal ?? { rules, seed, mode, board, queue }} />
    </>
  )
  const shared = { labels, renderResult, children: <Reporter onStaged={onStaged} /> }

  return (
    <div className="stage">
      {replay ? (
        <ReplayViewer
          replay={replay.text}
          mode={describeRules(replay.deal.rules).mode}
          theme={theme}
          storageKey={storageKey}
          {...shared}
        />
      ) : (
        <BlocksGame {...props} autoFocus {...shared} />
      )}
    </div>
  )
}
