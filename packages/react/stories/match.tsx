import type { Match } from '@blocks/core/match'
import { useMatch } from '@blocks/react'
import { useEffect, useRef } from 'react'

/** Goes inside a match, and brings its first round to a state. */
export function Staged({ stage }: { stage(match: Match): void }) {
  const { match } = useMatch()
  const isDone = useRef(false)
  useEffect(() => {
    if (!match || isDone.current) return
    isDone.current = true
    stage(match)
  }, [match, stage])
  return null
}

/** The first seat has eight rows of garbage, four more that are ready, and three that are waiting. */
export function underAttack(match: Match) {
  const [own] = match.games
  match.start()
  own!.receive({ rows: 8, hole: 2 })
  match.advance(6000)
  own!.act('hardDrop')
  own!.receive({ rows: 4, hole: 7 })
  match.advance(600)
  own!.receive({ rows: 3, hole: 0 })
}

function pause(match: Match) {
  underAttack(match)
  match.pause()
}

/** That round, paused. */
export const UnderWay = () => <Staged stage={pause} />
