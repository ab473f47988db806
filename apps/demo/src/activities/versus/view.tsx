import { BlocksMatch, useControls } from '@blocks/react'
import { useMemo } from 'react'
import { readMatchParameters } from '../../link/read-match'
import { inFragment } from '../../link/read-replay'
import { linkToRound } from '../../link/write-link'
import { BackToGame } from '../../play/deal-bar'
import { useStaged } from '../../play/playing'
import { Stage } from '../../play/stage'
import { useLanguage } from '../../words/context'
import type { ViewProps } from '../activity'

/** Goes inside the match, and lets the page pause it. */
function Reporter() {
  const { pause } = useControls()
  useStaged(useMemo(() => ({ pause }), [pause]))
  return null
}

/** The match that the link describes, or the round that it holds. */
export default function MatchView({ link: { url } }: ViewProps) {
  const { labels } = useLanguage()
  const replay = inFragment(url, 'match')
  const { props } = useMemo(() => readMatchParameters(url.searchParams), [url])
  return (
    <>
      <Stage>
        <BlocksMatch {...props} replay={replay} linkTo={linkToRound} labels={labels} autoFocus>
          <Reporter />
        </BlocksMatch>
      </Stage>
      {replay !== undefined && (
        <div className="bar">
          <BackToGame isWorded />
        </div>
      )}
    </>
  )
}
