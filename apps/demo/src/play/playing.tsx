import type { Game } from '@blocks/core'
import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react'
import { useVisit, type Visit } from '../link/address'
import { readLink, type Link } from '../link/link'

/** What is on the stage, as it tells the page around it. */
export interface Staged {
  /** Called when a panel comes up over it. */
  pause(): void
  /** The game of one player, if that is what it shows. */
  readonly game?: { readonly seed: string; get(): Game }
}

/** The one answer to "what is being played?": what the address asks for, and what the stage has made of it. */
export interface Playing {
  readonly visit: Visit
  readonly link: Link
  readonly staged?: Staged
}

const PlayingContext = createContext<Playing | null>(null)
const StageContext = createContext<(staged: Staged | undefined) => void>(() => {})

export const usePlaying = () => useContext(PlayingContext)!

/** Tells the page what is on the stage, for as long as the caller is there. Memoize `staged`. */
export function useStaged(staged: Staged) {
  const setStaged = useContext(StageContext)
  useEffect(() => {
    setStaged(staged)
    return () => setStaged(undefined)
  }, [setStaged, staged])
}

export function PlayingProvider({ children }: { children: ReactNode }) {
  const visit = useVisit()
  const link = useMemo(() => readLink(visit.address), [visit.address])
  const [staged, setStaged] = useState<Staged>()
  const playing = useMemo(() => ({ visit, link, staged }), [visit, link, staged])
  return (
    <StageContext value={setStaged}>
      <PlayingContext value={playing}>{children}</PlayingContext>
    </StageContext>
  )
}
