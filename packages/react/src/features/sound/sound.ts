import type { GameEvent } from '@blocks/core'
import { useEffect } from 'react'
import { useGameState, useRuntime } from '../../hooks'
import { listen } from '../../base/listen'
import { isAttended } from '../../runtime/runtime'
import { together } from '../../base/signal'
import { pendingRows } from '../../runtime/store'
import { createSpeaker, cuesFor, INCOMING_CUES } from './speaker'
import { isWin } from '../../config/modes'

const BUZZ_MS: Partial<Record<GameEvent['type'], number>> = { lock: 10, clear: 30, gameOver: 120 }

/** Plays the game's sounds and vibrations, as the player's settings say. It draws nothing. */
export function Sound() {
  const runtime = useRuntime('Sound')
  const isOn = useGameState(runtime, ({ settings, live }) => live && settings.sound && settings.volume > 0)
  const vibrates = useGameState(runtime, ({ settings }) => settings.vibration)

  useEffect(() => {
    if (!isOn) return
    const { store, router, on } = runtime
    const speaker = createSpeaker()
    return together(
      speaker.silence,
      listen(router.root()!, { pointerup: speaker.wake }),
      store.subscribe((state, before) => {
        const isIncoming = state.game === before.game && pendingRows(state) > pendingRows(before)
        if (isIncoming && isAttended(runtime)) speaker.play(INCOMING_CUES, state.settings.volume / 100)
      }),
      on((event) => {
        const { game, snapshot, settings } = store.getState()
        if (isAttended(runtime)) speaker.play(cuesFor(event, isWin(game.rules, snapshot)), settings.volume / 100)
      }),
    )
  }, [runtime, isOn])

  useEffect(() => {
    if (!vibrates) return
    return runtime.on(({ type }) => {
      try {
        if (isAttended(runtime) && BUZZ_MS[type]) navigator.vibrate(BUZZ_MS[type])
      } catch {
        // Many devices cannot vibrate, and a policy may forbid it.
      }
    })
  }, [runtime, vibrates])

  return null
}
