import type { GameEvent } from '@blocks/core'
import { createDeferral } from '../../base/defer'
import { SAMPLE_RATE, synthesize, type Cue } from './synth'

const CUES = {
  move: [[-5], 0.02, 'triangle', 0.35],
  rotate: [[10], 0.02, 'sine', 0.35],
  hold: [[3, -2], 0.03, 'sine', 0.35],
  refused: [[-21], 0.03, 'triangle', 0.4],
  lock: [[-17, -24], 0.03, 'triangle', 0.9],
  levelUp: [[15, 19, 22, 27], 0.07, 'sine', 0.5],
  timeWarning: [[12, 7, 12, 7], 0.11, 'square', 0.15],
  stageComplete: [[3, 10, 7, 15, 19], 0.09, 'triangle', 0.7],
  sent: [[7, 14, 19, 26], 0.03, 'sine', 0.5],
  cancelled: [[19, 12], 0.04, 'square', 0.12],
  incoming: [[-7, -8], 0.07, 'square', 0.15],
  garbage: [[-29, -24, -19], 0.05, 'triangle', 1],
  won: [[3, 7, 10, 15, 10, 15, 19], 0.1, 'triangle', 0.7],
  lost: [[-2, -6, -9, -14], 0.16, 'triangle', 0.7],
} satisfies Record<string, Cue>

/** A clear climbs one note further for each row. */
const CLEAR_NOTES = [3, 7, 10, 15, 19, 22]
const CLEARS = /* @__PURE__ */ CLEAR_NOTES.map((_, lines): Cue => [
  CLEAR_NOTES.slice(0, lines + 1),
  0.05,
  'triangle',
  0.7,
])

/** Garbage comes from outside the game, so no event tells of it. */
export const INCOMING_CUES: Cue[] = [CUES.incoming]

export function cuesFor(event: GameEvent, isWin: boolean): Cue[] {
  switch (event.type) {
    case 'spawn':
      return []
    case 'attack':
      return [event.rows ? CUES.sent : CUES.cancelled]
    case 'move':
      return event.dx ? [CUES.move] : []
    case 'clear': {
      const clear = CLEARS[Math.min(event.lines, CLEARS.length - 1)]!
      return event.lines < 4 ? [clear] : [clear, CUES.levelUp]
    }
    case 'gameOver':
      return [isWin ? CUES.won : CUES.lost]
    default:
      return [CUES[event.type]]
  }
}

/** A slam is many moves at once, and would add up to a bang. So a cue sounds only once in this many seconds. */
const LEAST_GAP = 0.025

/** The audio device. Each cue is synthesized once, when it is first played. */
function openDevice() {
  const context = new AudioContext()
  const output = context.createGain()
  output.connect(context.destination)
  const recordings = new WeakMap<Cue, { buffer: AudioBuffer; startedAt: number }>()
  let outputVolume = 1

  function record(cue: Cue) {
    const samples = synthesize(cue)
    const recording = { buffer: context.createBuffer(1, samples.length, SAMPLE_RATE), startedAt: -1 }
    recording.buffer.copyToChannel(samples, 0)
    recordings.set(cue, recording)
    return recording
  }

  return {
    play(cue: Cue, volume: number) {
      const recording = recordings.get(cue) ?? record(cue)
      const now = context.currentTime
      if (now - recording.startedAt < LEAST_GAP) return
      recording.startedAt = now
      if (volume !== outputVolume) output.gain.value = outputVolume = volume
      const source = context.createBufferSource()
      source.buffer = recording.buffer
      source.connect(output)
      source.start()
    },
    /** It is `suspended` until an input, or `interrupted` on iOS after a call. A browser refuses at other times. */
    wake: () => void (context.state !== 'running' && context.resume().catch(() => {})),
    close: () => void context.close().catch(() => {}),
  }
}

/** Plays cues. Opening the device is slow, so that waits for the first cue, and then until the frame is drawn. */
export function createSpeaker() {
  let device: ReturnType<typeof openDevice> | undefined
  let waiting: Cue[] = []
  let volume = 1

  function playWaiting() {
    const cues = waiting.splice(0)
    try {
      device ??= openDevice()
      for (const cue of cues) device.play(cue, volume)
      device.wake()
    } catch {
      // A frame or a policy may forbid audio.
    }
  }

  const opening = createDeferral(playWaiting)

  return {
    wake: () => device?.wake(),
    /** `loudness` is from 0 to 1. */
    play(cues: Cue[], loudness: number) {
      if (!cues.length) return
      volume = loudness
      waiting.push(...cues)
      if (device) playWaiting()
      else opening.request()
    },
    /** Stops what is sounding, and gives the device back. */
    silence() {
      opening.cancel()
      device?.close()
      device = undefined
      waiting = []
    },
  }
}
