import { useControls, useGame, type BlocksGameProps } from '@blocks/react'
import { useEffect, useMemo, type ReactNode } from 'react'
import { watchReplay } from '../link/address'
import { useLanguage } from '../words/context'
import { focusGame } from './focus-game'
import { usePlaying, useStaged } from './playing'

/** The box that a game or a match fills. What is in it gets the keys. */
export function Stage({ children }: { children: ReactNode }) {
  useEffect(focusGame, [])
  return <div className="stage">{children}</div>
}

/** Goes inside a game's provider, and tells the page about that game. */
function Reporter() {
  const controls = useControls()
  const seed = useGame((snapshot) => snapshot.seed)
  useStaged(useMemo(() => ({ game: { seed, get: controls.getGame }, pause: controls.pause }), [controls, seed]))
  return null
}

/** The props of any `BlocksGame` on the stage: the page's language, and what the link says of the player. */
export function useGameProps() {
  const { labels } = useLanguage()
  const { link, visit } = usePlaying()
  const { theme, handling, storageKey, hideSettings } = link.props
  const saved: BlocksGameProps['saved'] = visit.afresh ? 'offer' : visit.isReturn ? 'result' : 'resume'
  const ofTheLink = { theme, handling, storageKey, hideSettings }
  return { ...ofTheLink, labels, saved, onWatch: watchReplay, autoFocus: true, children: <Reporter /> }
}
