import { useRef } from 'react'
import { useGameState, usePageEffect, useRuntime } from '../context'
import { attachAnnouncer } from '../runtime/announcer'
import { useScreenWords } from '../words'

/** Tells the game to screen readers, and answers the keys that ask about the piece, the stack and the queue. */
export function Announcer() {
  const runtime = useRuntime('Announcer')
  const words = useScreenWords()
  const region = useRef<HTMLDivElement>(null)
  const keys = useGameState(runtime, (state) => state.live && state.settings.keys)

  usePageEffect(() => attachAnnouncer(region.current!, runtime, words), [runtime, words])
  usePageEffect(() => {
    if (!keys) return
    const firstKeys = Object.entries(keys).map(([command, [key]]) => [command, key ?? words('sayNone')])
    runtime.input.root!.setAttribute('aria-description', words('instructions', Object.fromEntries(firstKeys)))
  }, [runtime, keys, words])

  return <div ref={region} className="blocks-spoken" role="status" aria-live="polite" />
}
