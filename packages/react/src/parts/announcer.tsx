import { useRef } from 'react'
import { attachAnnouncer } from './speech/live-region'
import { useGameState, useLatest, usePageEffect, useRuntime } from '../hooks'
import { useScreenWords } from '../words'
import { keyCap } from './key-names'
import { useFeatures } from './slots'

/** Tells the game to screen readers, and answers the keys that ask about the piece, the stack, the queue and the figures. */
export function Announcer() {
  const runtime = useRuntime('Announcer')
  const words = useScreenWords()
  const features = useLatest(useFeatures())
  const region = useRef<HTMLDivElement>(null)
  const keys = useGameState(runtime, (state) => state.live && state.settings.keys)

  usePageEffect(
    () => attachAnnouncer(region.current!, runtime, words, () => features.current),
    [runtime, words, features],
  )
  usePageEffect(() => {
    const root = runtime.router.root()
    // A description of the host's own stays.
    if (!keys || !root || root.dataset.keyboard === 'none' || root.hasAttribute('aria-description')) return
    const firstKeys = Object.fromEntries(
      Object.entries(keys).map(([command, [key]]) => [command, key ? keyCap(key, words) : words('sayNone')]),
    )
    root.setAttribute('aria-description', `${words('instructions', firstKeys)} ${words('figuresKey', firstKeys)}`)
    return () => root.removeAttribute('aria-description')
  }, [runtime, keys, words])

  return <div ref={region} className="blocks-spoken" role="status" aria-live="polite" />
}
