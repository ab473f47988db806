import type { GameEvent } from '@blocks/core'
import { useEffect } from 'react'
import { useRuntime } from '../../hooks'
import { listen } from '../../base/listen'
import { isAttended, type Runtime } from '../../runtime/runtime'
import { together, type Stop } from '../../base/signal'
import type { GameState } from '../../runtime/store'
import { onCues } from './cues'
import type { SoundFiles } from './files'
import { createSpeaker } from './speaker'
import { whileTrue } from '../../base/store'

const BUZZ_MS: Partial<Record<GameEvent['type'], number>> = { lock: 10, clear: 30, gameOver: 120 }

function playSounds(runtime: Runtime, files?: SoundFiles): Stop {
  const { store, session, router } = runtime
  const speaker = createSpeaker(files)
  const isUnderWay = ({ snapshot }: GameState) => snapshot.status === 'playing' && isAttended(runtime)
  return together(
    speaker.silence,
    whileTrue(store, isUnderWay, () => (files?.fetch(), () => {})),
    whileTrue(session.store, ({ status, inView }) => status === 'paused' || !inView, speaker.hush),
    listen(router.root()!, { pointerup: speaker.wake }),
    onCues(runtime, (cues) => isAttended(runtime) && speaker.play(cues, store.getState().settings.volume / 100)),
  )
}

const vibrate = (runtime: Runtime) =>
  runtime.on(({ type }) => {
    try {
      if (isAttended(runtime) && BUZZ_MS[type]) navigator.vibrate(BUZZ_MS[type])
    } catch {
      // Many devices cannot vibrate, and a policy may forbid it.
    }
  })

const isOn = ({ settings, live }: GameState) => live && settings.sound && settings.volume > 0

export const followSounds = (runtime: Runtime, files?: SoundFiles) =>
  together(
    whileTrue(runtime.store, isOn, () => playSounds(runtime, files)),
    whileTrue(
      runtime.store,
      ({ settings }) => settings.vibration,
      () => vibrate(runtime),
    ),
  )

/** Plays the game's sounds and vibrations, as the player's settings say. It draws nothing. */
export function Sound() {
  const runtime = useRuntime('Sound')
  useEffect(() => followSounds(runtime), [runtime])
  return null
}
