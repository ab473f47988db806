import { useControls, useGame } from '@blocks/react'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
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
  // A replay that is being watched is the viewer's to pause.
  const [isPlayed, setPlayed] = useState(false)
  useEffect(() => setPlayed(!document.querySelector('.stage .blocks-viewer')), [])
  useStaged(
    useMemo(
      () => ({ isPlayed, game: { seed, get: controls.getGame }, pause: () => void (isPlayed && controls.pause()) }),
      [controls, seed, isPlayed],
    ),
  )
  return null
}

/** The props of any `BlocksGame` on the stage: the page's language, and what the link says of the player. */
export function useGameProps() {
  const { labels } = useLanguage()
  const { link, visit } = usePlaying()
  const { theme, handling, storageKey, hideSettings } = link.props
  const saved = visit.afresh ? ('offer' as const) : ('resume' as const)
  return { theme, handling, storageKey, hideSettings, labels, saved, autoFocus: true, children: <Reporter /> }
}
