import { BlocksMatch, useControls } from '@blocks/react'
import { useMemo, useState } from 'react'
import { leaveRound, replaceParameters, watchRound, withFragment } from '../../link/address'
import { matchIdIn, readMatchParameters } from '../../link/read-match'
import { inFragment } from '../../link/read-replay'
import { linkToRoom, linkToRound } from '../../link/write-link'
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
  // A round can also be opened over a game for one, which is then another way on.
  const isOverMatch = !!matchIdIn(url.searchParams)
  // Read once: the address follows the player from room to room, and must not start the match again.
  const [{ props }] = useState(() => readMatchParameters(url.searchParams))
  const [room, setRoom] = useState(props.room ?? null)

  function followRoom(name: string | null) {
    setRoom(name)
    replaceParameters({ room: name ?? undefined })
  }

  return (
    <>
      <Stage>
        <BlocksMatch
          {...props}
          replay={replay}
          onReplayClose={() => leaveRound(isOverMatch ? withFragment('') : '?play=versus')}
          onWatch={watchRound}
          linkTo={linkToRound}
          linkToRoom={linkToRoom}
          room={room}
          onRoom={followRoom}
          labels={labels}
          autoFocus
        >
          <Reporter />
        </BlocksMatch>
      </Stage>
      {replay !== undefined && !isOverMatch && (
        <div className="bar">
          <BackToGame isWorded />
        </div>
      )}
    </>
  )
}
