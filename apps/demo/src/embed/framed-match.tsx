import { BlocksMatch, type BlocksMatchProps } from '@blocks/react'
import { linkToRoom, linkToRound } from '../link/write-link'
import { useLanguage } from '../words/context'
import { tellParent } from './tell-parent'

/** A match in the iframe's page. The links to a round and to a room lead to the demo beside it. */
export default function FramedMatch(props: BlocksMatchProps) {
  return (
    <BlocksMatch
      {...props}
      labels={useLanguage().labels}
      linkTo={(replay) => linkToRound(replay, './')}
      linkToRoom={(room) => linkToRoom(room, './')}
      onMatchOver={(result) => tellParent('blocks:matchover', result)}
    />
  )
}
