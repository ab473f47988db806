import { useEffect, useMemo, type ReactNode } from 'react'
import type { Chunk } from '../base/chunk'
import { whileTrue } from '../base/store'
import { useRuntime, useStore } from '../hooks'
import type { Feature, Plugin } from '../runtime/feature'
import type { SessionState } from '../runtime/session'
import { usePlayWords } from '../words/play'
import { CardButton } from './status'

/** A chunk's module, once it has come. It is fetched if `isWanted`. */
export function useChunk<Module>(chunk: Chunk<Module>, isWanted = true): Module | undefined {
  useEffect(() => void (isWanted && chunk.fetch()), [chunk, isWanted])
  return useStore(chunk.store, (state) => state.module)
}

/** If a chunk has failed to come, says so and offers another try. With `isCard` that lies over the well. */
export function NotLoaded({ chunk, isCard }: { chunk: Chunk; isCard?: boolean }) {
  const runtime = useRuntime('A part that is fetched')
  const words = usePlayWords()
  if (!useStore(chunk.store, (state) => state.hasFailed)) return null
  const look = isCard ? { className: 'blocks-card', part: 'overlay', 'data-overlay': 'notice' } : {}
  return (
    <div className="blocks-not-loaded" role="alert" {...look}>
      <span>{words('notLoaded')}</span>
      <CardButton runtime={runtime} command="load" onClick={chunk.fetch}>
        {words('loadAgain')}
      </CardButton>
    </div>
  )
}

/** Draws with a chunk's module once that has come. */
export function Later<Module>({ chunk, children }: { chunk: Chunk<Module>; children(module: Module): ReactNode }) {
  const module = useChunk(chunk)
  return module ? children(module) : <NotLoaded chunk={chunk} />
}

/**
 * A feature that is in a chunk, or until that has come, one that stands in for it. It is fetched `first`, while no game
 * may begin, or once `play` has begun. Trouble is told on the cards, and so never in play.
 */
export function useLazyFeature<Module>(
  chunk: Chunk<Module>,
  when: 'first' | 'play' | 'never',
  name: string,
  make: (module: Module) => Feature,
): Feature | undefined {
  const module = useChunk(chunk, when === 'first')
  const standIn = useMemo((): Feature => {
    const Note = () => <NotLoaded chunk={chunk} />
    const follow = fetchInPlay(chunk)
    const slots = { ready: Note, paused: Note, result: Note }
    return { name, identity: `awaited ${when}`, slots, ...(when === 'first' ? { holdsBack: true } : { follow }) }
  }, [chunk, when, name])
  if (when === 'never') return undefined
  return module ? make(module) : standIn
}

const isUnderWay = ({ status, countdown }: SessionState) => status === 'playing' || countdown > 0

/** A feature's `follow`, which fetches a chunk once play begins. */
export function fetchInPlay(chunk: Chunk): Plugin['follow'] {
  const fetch = () => (void chunk.fetch(), () => {})
  return ({ session }) => whileTrue(session.store, isUnderWay, fetch)
}
