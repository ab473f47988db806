import { BlocksMatch, type BlocksMatchProps } from '@blocks/react'
import { linkToRound } from '../link/write-link'
import { useLanguage } from '../words/context'
import { tellParent } from './tell-parent'

/** A match in the iframe's page. A round's link leads to the demo beside it. */
export default function FramedMatch(props: BlocksMatchProps) {
  return (
    <BlocksMatch
      {...props}
      labels={useLanguage().labels}
      linkTo={(replay) => linkToRound(replay, './')}
      onMatchOver={(result) => tellParent('blocks:matchover', result)}
    />
  )
}
